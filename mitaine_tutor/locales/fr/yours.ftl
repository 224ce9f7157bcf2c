# follows 064bb738 ef3c5662
standard = Règles standard. Tes variantes : { $links }.
# follows 1a44ed1d 8813755f
own-rules = **{ $rules }.** Tes règles diffèrent : { $links }.
# follows 007283c5 dc66edfd
heading = Chez toi :
# follows 7f0adcde 6209e67b
right = Chez toi, c’est bon!
# follows 9e1a66d4 b9c2727d
excused = Chez toi, ça se joue autrement : ce n’est pas compté comme une erreur.
# follows def71202 d1cebbcc
my-answer = Autre réponse : { $answer }
# follows db3911f5 1eafa790
other-answer = Autre réponse
# follows 9c319b2a c9ce7791
ace_high = ordre des cartes
# follows ba6998b5 5a3caa4e
jack_clears_for_10 = valet qui nettoie
# follows 72bc6626 5ad9bfb6
opening_groups_score = pile de départ
# follows 64417803 202ba83c
last_taker_gets_leftovers = reste de la pile
# follows 75021b91 7b5a6b4d
partner_cannot_outrank = surenchère
# follows c77a0261 0ec74e3c
ten_of_diamonds_doubles = 10 de carreau
# follows de3de9af 50efd98d
win_at_once = fin de la partie
# follows 997e33ba 9333355b
target = partie en { $target } points
# follows 4850130a 4850130a
points = points
# follows fc19c096 1dd381d5
there = { $where ->
    [yours] Chez toi
    [standard] Avec les règles standard
   *[question] Avec les règles de cette question
}, { $said }.
# follows d112aec6 0ec82cdc
quoted = « { $text } »
# follows f58d74a6 84b545f7
answer = la réponse est { $answer }
# follows aea8d5ef 3dae0ee1
impossible = Chez toi, c’est impossible.
# follows db278659 e16ff191
refused = on ne pourrait pas jouer { $move }
# follows 805a9d40 fce3aade
scores = la pile ramassée avec { $card } donnerait { $points } au lieu de { $before }
# follows 07f1042b 44e445a5
totals = ces coups donneraient { $scores }
# follows b5a7046c 45d54868
leftovers = le dernier qui a ramassé prendrait le reste de la pile, pour { $points }
# follows 1d567a1d 2bb061fc
no-leftovers = le reste de la pile n’irait à personne
# follows 8a904155 43875de9
stake = l’enjeu serait de { $points } au lieu de { $before }
# follows 82da4808 173d8db4
refusal = Interdit chez moi
# follows dc13147f 6552890a
differs = Tes règles sont différentes.
# follows e2753dec 311df778
standard-words = Cette leçon suit les règles standard. Chez toi :
# follows a637a258 56fbcbe2
own-words = C’est comme ça qu’on joue chez toi.
