# follows 3b38f717 a86dd22b
missed-points = Laisser des points dans la pile
# follows 84c5298b 887cb81c
missed-add = Oublier d’ajouter
# follows 8cb04ddc 4745677a
missed-steal = Manquer un vol
# follows 9f99870f 50d971b2
doubles = Manquer ou donner un double
# follows 97ecbdf4 f6e6a8e8
ten-of-diamonds = Perdre le 10♦
# follows 11a4a021 f4ca7143
wasted-jack = Jouer son valet trop tôt
# follows 8de86723 d8f219eb
early-call = Annoncer trop tôt
# follows dd963771 0b96fd97
late-call = Annoncer trop tard
# follows e6a5a604 b394e616
broken-group = Séparer un groupe
# follows d77c0171 9a98191e
taking = Ramasser ou laisser la mauvaise pile
# follows 16e295af 5671b70b
risky-discard = Jeter une carte risquée
# follows 67864da3 c6c4ccf8
wrong-card-kept = Garder la mauvaise carte pour plus tard
# follows ea3d006b 74578465
partner = Mal appuyer l’annonce de son partenaire
# follows 7c8d386f 4adb53bc
last-round = Mal lire la dernière manche
