# follows cf2eddb4 47dfe2bf
hand = Ta main
# follows 260c54f1 5ddaa03f
picker = Choisis des cartes
# follows 1e5f772f 0df3fcc3
chosen = { $count ->
    [0] Aucune carte choisie.
   *[other] Ton choix : { $cards }.
 }
# follows 7cc86150 5e62bc37
full = Enlève une de ces cartes pour faire de la place.
# follows 2326d98a a1f2ddc9
callback-failed = Le code du carnet a échoué :
# follows 5473ecc6 23805e49
no-trait = { $name } n’a pas de « { $text } ». Ses attributs sont { $known }.
# follows e47a8aa8 b01fb2b2
not-in-hand = La carte { $card } n’est pas dans la main.
# follows e17cd892 e1193654
bad-limit = Donne un nombre entier, 0 ou plus, ou None pour ne pas limiter; pas { $text }.
# follows d050e4fa e089280f
over-limit = La limite est de { $limit }, et il y a { $count } cartes.
# follows 23609f3b d3c818e1
disabled-card = La carte { $card } est parmi les cartes désactivées.
# follows 48192980 8cc4445c
not-a-position = Donne une Position, comme Position.deal(); pas { $text }.
# follows 5cc8d15b 6cfa4938
not-a-seat = Donne le numéro d’une place, à partir de 0; pas { $text }.
# follows eb8ea730 bdf0c2b5
not-an-explanation = Donne ce que renvoie explain(position, move), ou None; pas { $text }.
# follows 25dacbb4 cfc23c43
not-callable = on_play prend une fonction à un argument, l’explication; pas { $text }.
