# follows c62b9313 c0813c83
solver-needs-two-sides = Une réponse exacte demande deux camps, donc deux ou quatre joueurs.
# follows 1c50d812 70c4af17
solver-too-big = Ici, une réponse exacte demande plus de { $limit } positions. Essaie avec moins de cartes en main.
# follows 995d2fd2 3f7a9ced
unknown-bot = Aucun adversaire ne s’appelle « { $text } ». Choisis parmi : { $names }.
# follows 9e95e015 32cb4710
no-move = Cette place n’a aucun coup à choisir : ce n’est pas son tour, ou sa main est vide.
# follows a19f38ab fb8bd2c4
needs-a-view = Un adversaire ne voit que ses propres cartes : donne-lui position.view().
