# follows a4d0f92a 2f519148
fate = { $fate ->
    [dealt] en main
    [called] annonces
    [scored] au pointage
    [stolen] vols
   *[exact] exact
    }
# follows 2977d7e6 01e553b0
simulated = simulation
# follows 238c4f58 0c12ca0f
odds-title = Groupes reçus en main, par donne
# follows d59dfa1e d6ae1b4d
fates-title = Le sort des groupes, par donne
# follows 3d9808ea 459400fa
seats-title = Points au-dessus de la moyenne de la table, par donne
# follows 232cd30a 5750d43b
first-seat = Première place
# follows f22351d9 5dc47385
middle-seat = Deuxième place
# follows 1fe573f6 b65e46b2
dealer = Donneur
# follows 2a36a6b2 018f0304
rules-title = Écart avec les règles standard, par donne
# follows 8897fe3b a643fe1c
points = points marqués
# follows 175b106f c4949341
lead = gain de la première place
# follows 2746905e 5148336e
playing = Donnes jouées
# follows 46c3328c 2dbf07b8
too-few = Il faut au moins 2 donnes pour un intervalle, pas « { $text } ».
# follows 2f5b10ba 418c271a
replies-title = Les chances, en %, que le joueur suivant puisse tout de suite…
# follows 3859f204 6ac5da2d
reply = { $reply ->
    [take] ramasser la pile
   *[outrank] surenchérir
    }
# follows e1cfb4e1 4cde42bf
changed = % de donnes changées
# follows e918f0e0 0e33846c
with-four = { $rule } (à 4)
