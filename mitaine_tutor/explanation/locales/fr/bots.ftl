solver-needs-two-sides = Une réponse exacte demande deux camps, donc deux ou quatre joueurs.
solver-too-big = Ici, une réponse exacte demande plus de { $limit } positions. Essaie avec moins de cartes en main.
unknown-bot = Aucun adversaire ne s’appelle « { $text } ». Choisis parmi : { $names }.
bot-has-no-move = Cette place n’a aucun coup à choisir : ce n’est pas son tour, ou sa main est vide.
