### French. Model-translated from the catalogues in en/.
###
### Terms: carte Joueur, Ville, Propagation, Événement; pioche; défausse; réserve; pion; marqueur; jeton;
### liaison (link); station de recherche; éclosion; remède; vitesse de propagation; voie ferrée; rôle;
### place (seat); coup (move); donne (deal); graine (seed); conseil (hint); défi; pack; curseur (dial);
### partie physique (cardboard game). Players are “vous”.
###
### No “à” or “de” stands before a city, and no “de” or “que” before a player: Le Caire would contract,
### and Alger or Anne elide. A `.gender` picks an article: masculine (le), feminine (la) or vowel (l’).
### A colour’s word is masculine singular, and other forms select on that word. [one] is also 0.
### A no-break space stands before : ; ? ! % and inside « ».


## Every game

color-blue = bleu
    .title = Bleu
    .gender = masculine
color-yellow = jaune
    .title = Jaune
    .gender = masculine
color-black = noir
    .title = Noir
    .gender = masculine
color-red = rouge
    .title = Rouge
    .gender = masculine
color-green = vert
    .title = Vert
    .gender = masculine
color-orange = orange
    .title = Orange
    .gender = vowel
color-purple = violet
    .title = Violet
    .gender = masculine
a-cube = un cube { $disease }
some-cubes =
    { $count ->
        [1] { a-cube }
        [one] { $count } cube { $disease }
       *[other]
            { $count } cubes { $hue ->
                [named] { $disease }
                [orange] { $disease }
               *[other] { $color }s
            }
    }
region-name = la région entre { $cities }
stage-setup = Choisissez une ville de départ
stage-actions = Faites une action
stage-draw =
    { $count ->
        [1] Piochez une carte Joueur
        [2] Piochez deux cartes Joueur
       *[other] Piochez { $count } cartes Joueur
    }
    .next = Piocher
stage-intensify = Mélangez la défausse Propagation et remettez-la sur la pioche
    .next = Intensifier
stage-epidemic = Une deuxième Épidémie survient
    .next = Deuxième Épidémie
stage-infect = Révélez une carte Propagation
    .next = Propager
prompt-discard =
    Défaussez pour ne garder que { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
ending-won = Toutes les maladies sont vaincues. L’équipe gagne !
ending-lost-outbreaks = Le marqueur d’éclosions a atteint sa limite. L’équipe perd.
ending-lost-cubes = Il fallait placer un cube, et la réserve n’en avait plus. L’équipe perd.
ending-lost-color = Il fallait placer { a-cube }, et la réserve n’en avait plus. L’équipe perd.
ending-lost-by-rule = Une règle de cette variante met fin à la partie. L’équipe perd.
ending-lost-cards = La pioche Joueur est épuisée, et le temps est écoulé. L’équipe perd.
card-epidemic = Épidémie
    .text = La vitesse de propagation augmente, la ville du dessous de la pioche Propagation reçoit trois cubes, puis la défausse Propagation est mélangée et remise dessus.
move-pass = Terminer
    .label = Passer
    .told = { $seat } passe.
    .needs = Les actions de ce tour sont terminées.
move-next = Continuer
    .label = Continuer
    .needs = Jouez ou passez d’abord les actions restantes.
move-discard = Défausser
    .label = Défausser { $card }
    .told = { $seat } défausse { $card }.
    .needs = Seul un joueur qui dépasse la limite de main défausse, et seulement une carte de cette main.
move-done = Terminé
    .label = S’arrêter là
move-remove = Retirer un cube
    .label = Retirer { a-cube } sur { $city }
move-top = Placer
    .label = Placer ensuite { $card }, en partant du dessus
    .told = { $seat } place ensuite { $card }, en partant du dessus.
move-offer = Remettre
    .label = Remettre { $card }
move-decline = Refuser
    .label = Refuser
    .told = { $seat } refuse.
move-give = Donner
    .label = Donner { $card } à { $player }
    .needs = Vous ne pouvez donner que la carte de la ville où vous êtes.
move-take = Prendre
    .label =
        { $has_card ->
            [yes] Prendre { $card } à { $player }
           *[no] Prendre une carte à { $player }
        }
    .told = { $seat } demande une carte à { $player }.
    .needs = Vous ne pouvez prendre que la carte de la ville où vous êtes tous les deux.
move-treat = Traiter
    .label =
        { $hue ->
            [named] Traiter : { $disease }
            [orange] Traiter l’orange
           *[other] Traiter le { $color }
        }
    .told =
        { $seat } traite { $hue ->
            [named] des cas de { $disease }
            [orange] l’orange
           *[other] le { $color }
        }.
    .needs = Il n’y a aucun cube dans votre ville.
prompt-take-request = Remettez une carte, ou refusez
prompt-remove-cubes = Retirez un cube de la ville de votre choix
event-label = Jouer { $use }
event-told = { $seat } joue { $use }.
ruleset-base = Jeu de base
    .summary = Parcourez le monde en équipe, contenez quatre maladies et trouvez leurs remèdes à temps.
ruleset-on-the-brink = Au seuil de la catastrophe
    .summary = Plus de rôles et d’événements, une cinquième place et deux défis : une mutation et une souche virulente.
ruleset-contagious-purple = Violet contagieux
    .summary = Une variante de fans : une maladie violette incurable se répand aux dés, et vous pouvez isoler des villes.
ruleset-iberia = Iberia
    .summary = L’Espagne et le Portugal en 1848 : posez des voies ferrées, purifiez l’eau et étudiez quatre maladies.
difficulty-4 = Initiation
difficulty-5 = Normale
difficulty-6 = Héroïque
difficulty-7 = Légendaire
preset-casual = Détente
option-closed-hands = Mains cachées
    .text = Chaque joueur ne voit que ses propres cartes.
option-four-card-hands = Mains de quatre cartes
    .text = À quatre joueurs, chacun commence avec quatre cartes.
option-light-start = Départ en douceur
    .text = Six villes sont infectées au départ, au lieu de neuf.
option-strict-events = Événements stricts
    .text = Aucun événement ne se joue pendant une Épidémie.
option-loose-epidemics = Épidémies en vrac
    .text = Les Épidémies peuvent se trouver n’importe où dans la pioche.
option-discard-whole-hand = Défausser toute la main
    .text = Un joueur qui dépasse la limite de main ne garde que les cartes qu’il vient d’obtenir.
setting-actions = Actions par tour
setting-hand-limit = Limite de main
setting-cure-cards = Cartes par remède
setting-outbreak-limit = Éclosions pour perdre
setting-cubes = Cubes par couleur
setting-purple-cubes = Cubes violets
setup-role-twice = Deux joueurs ne peuvent pas incarner tous les deux { role-among-others }.
setup-role-required = Dans cette partie, un joueur doit incarner { role-among-others }.
setup-too-many-epidemics = Avec ces options, le nombre d’Épidémies va de 1 à { $most } : il ne peut pas être de { $count }.
setup-too-few-cubes = La mise en place peut demander { $needed } cubes d’une même couleur : il en faut donc de { $needed } à { $most }, et non { $count }.
setup-too-few-cards = La donne demande { $needed } cartes Joueur, et cette partie n’en a que { $count }.
setup-too-few-roles =
    Cette partie a { $count ->
        [one] { $count } rôle
       *[other] { $count } rôles
    } : c’est trop peu pour { $players } joueurs.
option-cardboard = Partie physique
    .text = Vous jouez avec la boîte, et vous indiquez chaque carte et chaque lancer.
move-show-card = Saisir une carte
    .label = { $card }
move-show-number = Saisir le lancer
    .label = { $total }
move-show-color = Saisir la maladie
    .label = { $disease }
move-show-seat = Saisir le joueur
    .label = { $player }
move-show-role = Saisir le rôle
    .label = { $role }
prompt-show-draw = Saisissez la carte Joueur que reçoit { $player }
prompt-show-look = Saisissez la carte suivante du dessus de la pioche Joueur
prompt-show-top = Saisissez la carte suivante du dessus de la pioche Propagation
prompt-show-bottom = Saisissez la carte du dessous de la pioche Propagation
prompt-show-roll = Saisissez le total des dés
prompt-show-pick = Tirez au sort, et saisissez le résultat
prompt-show-role = Saisissez le rôle que reçoit { $player }
why-shown-is-held = { $seat } a la carte { $card } en main.
why-shown-is-discarded = La carte { $card } est dans la défausse Joueur.
why-shown-is-flipped = La carte { $card } est dans la défausse Propagation.
why-shown-already = La carte { $card } vient d’être saisie.
why-shown-not-in-deck = La carte { $card } n’est pas dans cette pioche.
why-shown-in-other-layer =
    { $top ->
        [yes] La carte { $card } est plus bas : celles qui ont été remises dessus sortent d’abord.
       *[no] La carte { $card } ne peut pas être dessous : elle a été remise sur la pioche.
    }
why-shown-no-epidemic = Aucune Épidémie ne peut sortir maintenant : il n’en reste pas dans cette partie de la pioche.
why-shown-other-epidemic = La carte { $card } ne fait pas partie des Épidémies qui peuvent sortir.
why-shown-must-be-epidemic = C’est la dernière carte de sa pile, et l’Épidémie de cette pile n’est pas encore sortie.
number-tenths = { $sign }{ NUMBER($number, minimumFractionDigits: 1) }
number-percent = { $percent } %
series-item = { $item }
series-comma = { $before }, { $item }
series-and = { $before } et { $item }
series-or = { $before } ou { $item }
series-sentences = { $before } { $item }

## The base game

move-drive = Voiture
    .label =
        { $has_pawn ->
            [yes] Conduire { $pawn } vers { $city }
           *[no] Rejoindre { $city } en voiture
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } conduit { $pawn } vers { $city }.
           *[no] { $seat } rejoint { $city } en voiture.
        }
    .needs = Un trajet en voiture suit une liaison.
    .far = Il n’y a pas de liaison entre { $here } et { $there }.
move-direct = Vol direct
    .label =
        { $has_pawn ->
            [yes] Envoyer { $pawn } vers { $city } en vol direct
           *[no] Prendre un vol direct pour { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } envoie { $pawn } vers { $city } en vol direct.
           *[no] { $seat } prend un vol direct pour { $city }.
        }
    .needs = Un vol direct demande la carte d’une autre ville.
    .far = Un vol direct vers cette ville demande la carte { $there }.
move-charter = Vol charter
    .label =
        { $has_pawn ->
            [yes] Envoyer { $pawn } vers { $city } en vol charter
           *[no] Prendre un vol charter pour { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } envoie { $pawn } vers { $city } en vol charter.
           *[no] { $seat } prend un vol charter pour { $city }.
        }
    .needs = Un vol charter demande la carte de la ville où vous êtes.
    .far = Un vol charter depuis { $here } demande la carte { $here }.
move-shuttle = Navette
    .label =
        { $has_pawn ->
            [yes] Envoyer { $pawn } vers { $city } en navette
           *[no] Prendre la navette pour { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } envoie { $pawn } vers { $city } en navette.
           *[no] { $seat } prend la navette pour { $city }.
        }
    .needs = Une navette va d’une station de recherche à une autre.
    .far = Pour une navette, { $here } et { $there } doivent avoir chacune une station de recherche.
move-build = Construire
    .label =
        { $has_from ->
            [yes] Construire une station de recherche, déplacée depuis { $from }
           *[no] Construire une station de recherche
        }
    .told =
        { $has_from ->
            [yes] { $seat } construit une station de recherche, déplacée depuis { $from }.
           *[no] { $seat } construit une station de recherche.
        }
    .needs = Construire demande la carte de la ville où vous êtes.
move-cure = Remède
    .label = Découvrir le remède { $disease }
    .told = { $seat } découvre le remède { $disease }.
    .needs = Vous devez être dans une station de recherche.
piece-stations = Station de recherche
why-has-station = { $city } a déjà une station de recherche.
why-name-a-station =
    { $count ->
        [6] Les six stations étant construites, indiquez celle à déplacer avec `from VILLE`.
       *[other] Toutes les stations étant construites, indiquez celle à déplacer avec `from VILLE`.
    }
why-stations-left = On ne déplace une station que si la réserve n’en a plus.
why-no-station-to-move = { $city } n’a pas de station à déplacer.
role-medic = Médecin
    .text = Quand il traite, il retire tous les cubes de la couleur. Une maladie guérie quitte sa ville sans action, et ne peut plus y entrer.
    .gender = masculine
role-scientist = Scientifique
    .text = Un remède lui demande une carte de moins.
    .gender = feminine
role-researcher = Chercheuse
    .text = Toute carte Ville peut passer de sa main à celle d’un joueur qui est dans la même ville.
    .gender = feminine
role-operations-expert = Expert aux opérations
    .text = Construit sans carte. Une fois par tour, s’envole d’une station de recherche vers n’importe quelle ville, contre une carte Ville quelconque.
    .gender = vowel
move-fly = Vol spécial
    .label = S’envoler pour { $city } avec la carte { $card }
    .told = { $seat } s’envole pour { $city } avec la carte { $card }.
    .needs = Ce vol part d’une station de recherche, et demande une carte Ville de votre main.
why-flown = Ce vol n’est possible qu’une fois par tour.
role-dispatcher = Répartiteur
    .text = Fait rouler et voler les autres pions en payant avec ses propres cartes, ou appelle un pion dans une ville où s’en trouve un autre.
    .gender = masculine
move-summon = Appeler
    .label = Appeler { $pawn } sur { $city }
    .told = { $seat } appelle { $pawn } sur { $city }.
    .needs = Un pion est appelé dans une autre ville où se trouve un pion.
role-quarantine-specialist = Spécialiste en quarantaine
    .text = Ni cube ni éclosion ne touchent sa ville, ni les villes qui y sont reliées.
    .gender = feminine
role-contingency-planner = Planificateur d’urgence
    .text = Pour une action, met de côté un événement défaussé sur sa carte Rôle. Joué depuis celle-ci, l’événement quitte la partie.
    .gender = masculine
move-retrieve-event = Récupérer
    .label = Récupérer { $card }
    .told = { $seat } récupère { $card }.
    .needs = Seul un événement de la défausse Joueur peut être récupéré.
why-event-stored = Il y a déjà un événement sur la carte Rôle.
piece-stored = Événement de côté
card-airlift = Pont aérien
    .text = Envoyez un pion, quel qu’il soit, dans la ville de votre choix.
    .use = Pont aérien : { $pawn } vers { $city }
    .needs = Aucun pion ne peut être déplacé.
card-government-grant = Subvention publique
    .text = Construisez une station de recherche dans la ville de votre choix, sans carte.
    .use =
        { $has_from ->
            [yes] Subvention publique pour { $city }, en déplaçant la station depuis { $from }
           *[no] Subvention publique pour { $city }
        }
    .needs = Toutes les villes ont une station de recherche.
card-one-quiet-night = Nuit tranquille
    .text = La prochaine étape de propagation qui n’a pas encore commencé n’a pas lieu.
log-quiet-night = La nuit est tranquille : aucune ville n’est infectée.
card-resilient-population = Population résiliente
    .text = La carte d’une ville quitte la défausse Propagation et la partie. Peut se jouer pendant une Épidémie, juste avant le mélange.
    .use = Population résiliente sur { $city }
    .needs = Il faut une ville dont la carte est dans la défausse Propagation.
card-forecast = Prévision
    .text = Regardez les six prochaines cartes Propagation et remettez-les dans l’ordre que vous voulez.
    .needs = La pioche Propagation est vide.
prompt-forecast = Choisissez la carte Propagation suivante, en partant du dessus

## On the Brink

role-generalist = Généraliste
    .text = A une action de plus à chaque tour.
    .gender = feminine
role-archivist = Archiviste
    .text = Garde une carte de plus en main. Une fois par tour, pour une action, reprend la carte de sa ville dans la défausse Joueur.
    .gender = vowel
move-retrieve-city = Récupérer
    .label = Récupérer { $card }
    .told = { $seat } récupère { $card }.
    .needs = Seule la carte de votre ville peut être récupérée, dans la défausse Joueur.
why-retrieved = On ne peut récupérer une carte qu’une fois par tour.
role-containment-specialist = Spécialiste en confinement
    .text = En entrant dans une ville, y retire un cube de chaque couleur qui en compte au moins deux.
    .gender = masculine
role-epidemiologist = Épidémiologiste
    .text = Une fois pendant son tour, sans dépenser d’action, prend une carte Ville quelconque à un joueur de sa ville.
    .gender = vowel
move-collect = Recueillir
    .label =
        { $has_card ->
            [yes] Recueillir { $card } chez { $player }
           *[no] Recueillir une carte chez { $player }
        }
    .told = { $seat } demande une carte à { $player }.
    .needs = Il n’y a aucune carte Ville à recueillir.
prompt-collect-request = Remettez une carte, ou refusez
why-collected = On ne peut recueillir une carte qu’une fois par tour.
why-collect-on-own-turn = L’Épidémiologiste ne recueille une carte que pendant son propre tour, avant de piocher.
role-field-operative = Agent de terrain
    .text = Une fois par tour, pour une action, garde un cube de sa ville comme échantillon. Trois échantillons d’une couleur remplacent deux cartes de son remède.
    .gender = vowel
move-sample = Prélever
    .label = Prélever un échantillon { $disease }
    .told = { $seat } prélève un échantillon { $disease }.
    .needs = Un échantillon est un cube de votre ville.
move-release = Rendre
    .label = Rendre un échantillon { $disease }
    .told = { $seat } rend un échantillon { $disease }.
    .needs = Vous n’avez pas cet échantillon.
move-cure-with-samples = Remède
    .label =
        { $has_samples ->
            [yes] Découvrir le remède { $disease } avec des échantillons
           *[no] Découvrir le remède { $disease }
        }
    .told =
        { $has_samples ->
            [yes] { $seat } découvre le remède { $disease } avec des échantillons.
           *[no] { $seat } découvre le remède { $disease }.
        }
    .needs = Vous devez être dans une station de recherche.
why-sampled = On ne peut prélever un échantillon qu’une fois par tour.
why-too-few-samples =
    Vous n’avez pas trois échantillons { $disease ->
        [bleu] bleus
        [jaune] jaunes
        [noir] noirs
        [rouge] rouges
        [vert] verts
        [violet] violets
       *[other] { $disease }
    }.
piece-samples = Échantillon
role-troubleshooter = Experte de crise
    .text = Au début de son tour, regarde autant de cartes Propagation que l’indique la vitesse. Garde la carte d’un vol direct.
    .gender = vowel
card-borrowed-time = Sursis
    .text = Le joueur actif gagne deux actions. À jouer pendant les actions, ou juste après.
card-commercial-travel-ban = Voyages interdits
    .text = La vitesse de propagation est de 1 jusqu’au début du prochain tour du joueur actif.
card-mobile-hospital = Hôpital mobile
    .text = Jusqu’à la fin de ces actions, chaque ville où le joueur actif arrive en voiture perd un cube.
prompt-mobile-hospital = Choisissez le cube à retirer
card-new-assignment = Nouvelle affectation
    .text = Un joueur échange son rôle contre un rôle que personne n’a.
    .use = Nouvelle affectation : { $player } incarne { role-among-others }
    .needs = Le nouveau rôle doit être un rôle de cette partie que personne n’a.
why-role-is-required = L’équipe doit garder { role-among-others }.
card-rapid-vaccine-deployment = Vaccination éclair
    .text = Juste après un remède, retirez jusqu’à cinq cubes de cette maladie dans un groupe de villes reliées.
    .needs = Ce coup doit suivre immédiatement un remède, avec des cubes de cette maladie sur le plateau.
prompt-vaccinate = Retirez un cube de la maladie guérie
card-re-examined-research = Recherches réexaminées
    .text = Un joueur reprend la carte Ville de son choix dans la défausse Joueur.
    .use = Recherches réexaminées : { $card } pour { $player }
    .needs = Il faut une carte Ville dans la défausse Joueur.
card-remote-treatment = Traitement à distance
    .text = Retirez jusqu’à deux cubes, n’importe où.
    .needs = Il n’y a aucun cube sur le plateau.
card-special-orders = Ordres spéciaux
    .text = Jusqu’à la fin de ces actions, le joueur actif peut faire rouler et voler un autre pion.
    .use = Ordres spéciaux pour { $player }
    .needs = Il faut désigner un autre pion que celui du joueur actif.
option-mutation = Mutation
    .text = Une cinquième maladie, violette, surgit n’importe où. Trouvez son remède ou chassez-la du plateau.
card-mutation = Mutation
    .text = La ville du dessous de la pioche Propagation reçoit un cube violet.
card-mutation-threatens = La mutation menace
    .text = La ville du dessous de la pioche Propagation reçoit trois cubes violets.
card-mutation-spreads = La mutation s’étend
    .text = Les trois villes du dessous de la pioche Propagation reçoivent chacune un cube violet.
card-mutation-intensifies = La mutation s’intensifie
    .text = Chaque ville qui a exactement deux cubes violets en reçoit un troisième.
move-resolve = Résoudre d’abord
    .label = Résoudre d’abord { $card }
    .told = { $seat } résout d’abord { $card }.
prompt-mutation-events = Choisissez la Mutation à résoudre en premier
option-virulent-strain = Souche virulente
    .text = Chaque Épidémie rend une même maladie plus retorse.
log-strain =
    La maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } est la souche virulente.
piece-strain = Souche virulente
piece-effects = Effet de la souche
piece-strain-cubes-lost = Cubes de la souche perdus
why-purple-no-strain = La souche est l’une des maladies qui ont des villes.
why-effect-needs-strain = Un effet demande une souche (`strain`).
why-loss-needs-strain = Des cubes perdus demandent une souche (`strain`).
card-chronic-effect = Effet chronique
    .text = Désormais, une ville de la souche qui est révélée sans avoir de cube de la souche en reçoit deux.
card-complex-molecular-structure = Structure moléculaire complexe
    .text = Désormais, le remède de la souche demande une carte de plus.
card-government-interference = Ingérence de l’État
    .text = Désormais, aucun pion ne quitte une ville qui a des cubes de la souche tant que le joueur actif n’y a pas traité la souche pendant ce tour.
why-interference = Avec l’Ingérence de l’État, il faut traiter la souche avant qu’un pion parte.
card-rate-effect = Effet d’accélération
    .text = Désormais, une étape de propagation qui révèle une ville de la souche révèle une carte de plus.
card-slippery-slope = Pente glissante
    .text = Désormais, chaque éclosion de la souche fait avancer le marqueur de deux cases.
card-hidden-pocket = Foyer caché
    .text = Si la souche est éradiquée, elle revient, avec un cube dans chacune de ses villes présentes dans la défausse Propagation.
card-unacceptable-loss = Pertes inacceptables
    .text = Quatre cubes de la souche quittent la réserve pour de bon.
card-uncounted-populations = Populations non recensées
    .text = Chaque ville qui a exactement un cube de la souche en reçoit un deuxième.

## The log

log-turn = C’est à { $seat } de jouer.
log-draw =
    { $has_card ->
        [yes] { $seat } pioche { $card }.
       *[no] { $seat } pioche une carte.
    }
log-hand-discarded = { $seat } dépasse la limite de main, et ne garde que les nouvelles cartes.
log-hand-over =
    { $has_card ->
        [yes] { $seat } donne { $card } à { $receiver }.
       *[no] { $seat } donne une carte à { $receiver }.
    }
log-recover = { $seat } reprend { $card } dans la défausse.
log-epidemic = Épidémie ! La vitesse de propagation est de { $rate }.
log-flip = Carte Propagation : { $card }.
log-flip-bottom = Sous la pioche Propagation : { $card }.
log-cube =
    { $has_from ->
        [yes] { $city } reçoit { some-cubes } depuis { $from }.
       *[no] { $city } reçoit { some-cubes }.
    }
log-stopped-by-role =
    { $by-gender ->
        [masculine] Le { $by }
        [feminine] La { $by }
        [vowel] L’{ $by }
       *[other] Le rôle { $by }
    } protège { $city } contre { some-cubes }.
log-stopped-by-eradication =
    { $city } ne reçoit aucun cube : la maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } est éradiquée.
log-outbreak =
    Éclosion { $hue ->
        [named] de { $disease }
       *[other]
            { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            }
    } sur { $city } ! Le marqueur passe à { $count }.
log-remove = { $city } perd { some-cubes }.
log-intensify =
    { $count ->
        [one] { $count } carte est remise sur la pioche Propagation.
       *[other] { $count } cartes sont mélangées et remises sur la pioche Propagation.
    }
log-refill = La pioche Propagation est vide : sa défausse en forme une nouvelle.
log-shown = Tout le monde voit, en partant du dessus : { $cards }.
log-effect = { $card } : { $effect }
log-eradicated =
    La maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } est éradiquée !
log-end = { $result }
log-die = Le dé indique { $one }.
log-three-dice = Les dés indiquent { $one }, { $two } et { $three }.
log-dice = Les dés indiquent { $one } et { $two }.

## Refusals

refusal = Impossible de jouer { $move } : { $why }
why-over = La partie est terminée.
why-nothing-to-undo = Il n’y a aucun coup à annuler.
why-not-your-turn = C’est à { $seat } de jouer.
why-waiting = La partie attend { $seat } : { $prompt }.
why-waiting-for-discard =
    La partie attend { $seat }, qui doit défausser pour ne garder que { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
why-actions-over = Les actions sont terminées, et la partie attend { $seat } : { $prompt }.
why-waiting-for-answer =
    { $more ->
        [yes] La partie attend { $seat } : { $prompt }. Parmi les réponses : { $answers }.
       *[no] La partie attend { $seat } : { $prompt }. Réponses possibles : { $answers }.
    }
why-unasked = Rien ne le demande pour l’instant.
why-inside-epidemic = « { $title } » se joue à n’importe quelle pause, sauf pendant une Épidémie.
why-only-during-actions = « { $title } » ne se joue que pendant les actions.
why-after-the-actions = « { $title } » se joue pendant les actions ou juste après, sauf si l’une d’elles a pris tout le tour.
why-nobody-holds = À cette table, personne n’a la carte { $card }.
why-you-lack = Vous n’avez pas la carte { $card }.
why-they-lack = { $seat } n’a pas la carte { $card }.
why-role-writes-it = Ce coup est propre au rôle : pour { role-among-others }, il s’écrit `{ $usage }`.
why-role-cannot =
    { $role-gender ->
        [masculine] Le { $role }
        [feminine] La { $role }
        [vowel] L’{ $role }
       *[other] Le rôle { $role }
    } ne peut pas faire cela.
why-other-role = Ce coup demande un rôle précis : { $roles }.
role-among-others =
    { $role-gender ->
        [masculine] le { $role }
        [feminine] la { $role }
        [vowel] l’{ $role }
       *[other] le rôle { $role }
    }
why-already-there = Ce pion est déjà sur { $city }.
why-own-pawn = Votre propre pion se déplace sans le mot `pawn`.
why-not-your-pawn = Vous ne pouvez pas déplacer le pion de ce joueur.
why-alone = Il n’y a aucun autre pion dans votre ville.
why-not-here = { $seat } n’est pas un autre joueur présent dans votre ville.
why-only-city-cards = Les événements restent à qui les détient : seules les cartes Ville s’échangent.
why-you-lack-city-cards = Vous n’avez aucune carte Ville.
why-they-lack-city-cards = { $seat } n’a aucune carte Ville.
why-declined = { $seat } a déjà refusé.
why-ask-for-a-card = Les mains étant cachées, demandez avec `{ $verb } { $seat }`, et ce joueur choisira la carte.
why-name-the-card = Indiquez la carte : `{ $verb } CARTE { $seat }`.
why-no-such-cube = { $city } n’a aucun cube { $disease }.
why-treatment-too-long = Ce traitement demande plus d’actions qu’il n’en reste.
why-incurable =
    La maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } n’a pas de remède dans cette partie.
why-cured-already = Le remède { $disease } a déjà été découvert.
why-all-cured = Il ne reste aucune maladie à guérir.
why-cure-cards =
    { $count ->
        [one]
            Il faut exactement une carte Ville { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            }.
       *[other]
            Il faut exactement { $count } cartes Ville { $color ->
                [bleu] bleues
                [noir] noires
                [vert] vertes
                [violet] violettes
                [orange] orange
               *[other] { $color }s
            }.
    }
why-cure-any-cards =
    Il faut exactement { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } Ville{ $due ->
        [0] { "" }
        [1] , dont une d’une ville qui a un cube { $disease }
       *[other] , dont { $due } de villes qui ont un cube { $disease }
    }.
why-cure-size =
    Il faut { $count ->
        [one] une carte
       *[other] { $count } cartes
    } Ville de la couleur de la maladie.
why-too-many-pieces = Cette partie n’en a que { $most }.
notation-too-long = Un coup compte au plus { $most } caractères.
notation-empty = Aucun coup n’est indiqué.
notation-end-alone = `end` s’écrit seul, et vaut plusieurs coups : `pass` et chaque `next`.
notation-unknown-move =
    { $hint ->
        [near] Le coup { $word } n’existe pas ; vouliez-vous dire { $near } ?
        [few] Le coup { $word } n’existe pas ; choisissez parmi { $choices }.
       *[none] Le coup { $word } n’existe pas.
    }
notation-not-in-game = Cette partie n’a pas de coup `{ $verb }`.
notation-usage = Cela s’écrit `{ $usage }`.
notation-twice = La carte { $card } est citée deux fois.
notation-too-many-cards = Aucun coup ne demande plus de { $most } cartes.
notation-needs-event = Il doit être suivi du coup d’un autre événement.
notation-not-a-value =
    { $word } n’est pas { $kind ->
        [city] une ville de cette partie
        [cards] une carte Ville de cette partie
        [color] une couleur de cette partie
        [seat] une place de cette partie
        [region] une région de cette partie
        [role] un rôle de cette partie
        [number] un nombre qui convient ici
       *[card] une carte de cette partie
    }
notation-unknown-word =
    { $hint ->
        [near] { notation-not-a-value } ; vouliez-vous dire { $near } ?
        [few] { notation-not-a-value } ; choisissez parmi { $choices }.
       *[none] { notation-not-a-value }.
    }

## Advice

advice-doubt-events =
    Une partie de cette taille compte { $usual } événements, mais la position { $named ->
        [0] n’en cite aucun
       *[other] n’en cite que { $named }
    } : aucun autre ne peut donc être pioché. Listez-les tous sous `events`.
advice-doubt-deck =
    La pioche Joueur compte { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }, mais { $drawn ->
        [0] avant toute Épidémie
        [one] après une Épidémie
       *[other] après { $drawn } Épidémies
    } elle devrait en compter de { $fewest } à { $most }. { $too_many ->
        [yes] Toute carte qui n’est citée nulle part est supposée être dans la pioche : listez les cartes dépensées sous `player_discard`.
       *[no] Vérifiez `epidemics_drawn`, les mains et `player_discard`.
    }
advice-doubt-odd-deck =
    La pioche Joueur compte { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }, ce qui est impossible en partant de { $start } par tirages complets. Il manque peut-être une carte dans une main ou dans `player_discard`.
advice-doubt-cure =
    Le remède { $disease } est découvert, mais { $count ->
        [0]
            aucune carte { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            } n’a été dépensée
        [one]
            une seule carte { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            } a été dépensée
       *[other]
            seules { $count } cartes { $color ->
                [bleu] bleues
                [noir] noires
                [vert] vertes
                [violet] violettes
                [orange] orange
               *[other] { $color }s
            } ont été dépensées
    }. Listez les cartes de ce remède sous `player_discard`.
advice-doubt-discards = La mise en place révèle à elle seule { $fewest } cartes Propagation, mais la position en cite { $seen }. Listez-les sous `infection_discard` : la prochaine Épidémie les remettra sur la pioche.
advice-doubt-layers = Au moins { $fewest } cartes Propagation ont déjà été révélées, mais la position en cite { $seen } : les risques paraissent donc trop uniformes. Saisissez comme une couche les cartes que la dernière Épidémie a remises sur la pioche, par exemple `infection_deck: [[ville, ville, ville], rest]`, et celles révélées depuis sous `infection_discard`.
plan-deeds = { $earlier }, puis { $last }
plan-wins = Gagner tout de suite : { $deeds }
plan-wait = Attendre { $player }
plan-stay = Rester sur place et terminer les actions
plan-no-event = Ne jouer aucun événement, et continuer
plan-go-on = Continuer
plan-move-of-another = { $player } : { $label }
review-no-event = Ne jouer aucun événement
intent-over = La partie est terminée.
intent-random = Je ferai ce qui me passera par la tête.
intent-first = Je vais d’abord { $deeds }.
intent-secret = Je garde mon plan pour moi pour l’instant.
intent-win = Je peux gagner à ce tour : je vais { $deeds }.
intent-plan = Je compte { $deeds }.
intent-stay = Le mieux est que je reste où je suis.
deed-of-another = laisser { $player } { $deed }
    .first = Laisser { $player } { $deed }
deed-go = rejoindre { $things }
    .first = Rejoindre { $things }
deed-go-with = rejoindre { $things } avec { $others }
    .first = Rejoindre { $things } avec { $others }
deed-join = retrouver { $others } sur { $things }
    .first = Retrouver { $others } sur { $things }
deed-move-pawns = envoyer { $things } vers { $city }
    .first = Envoyer { $things } vers { $city }
deed-treat = traiter { $things }
    .first = Traiter { $things }
deed-clear = assainir { $things }
    .first = Assainir { $things }
deed-cure =
    { $verb ->
        [research]
            étudier la maladie { $things ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $things }
            } sur { $city }
       *[cure] découvrir le remède { $things } sur { $city }
    }
    .first =
        { $verb ->
            [research]
                Étudier la maladie { $things ->
                    [bleu] bleue
                    [noir] noire
                    [vert] verte
                    [violet] violette
                   *[other] { $things }
                } sur { $city }
           *[cure] Découvrir le remède { $things } sur { $city }
        }
deed-give = donner { $things } à { $player }
    .first = Donner { $things } à { $player }
deed-take = prendre { $things } à { $player }
    .first = Prendre { $things } à { $player }
deed-discard = défausser { $things }
    .first = Défausser { $things }
deed-top = placer { $things } sur la pioche
    .first = Placer { $things } sur la pioche
deed-play = jouer { $things }
    .first = Jouer { $things }
deed-play-to-move = jouer { $things } pour envoyer { $pawn } vers { $to }
    .first = Jouer { $things } pour envoyer { $pawn } vers { $to }
deed-place-on-city =
    { $piece ->
        [stations] construire une station sur { $things }
        [hospitals] construire un hôpital sur { $things }
        [quarantined] isoler { $things }
       *[other] placer « { $name } » sur { $things }
    }
    .first =
        { $piece ->
            [stations] Construire une station sur { $things }
            [hospitals] Construire un hôpital sur { $things }
            [quarantined] Isoler { $things }
           *[other] Placer « { $name } » sur { $things }
        }
deed-place-on-link =
    { $piece ->
        [rails] poser une voie vers { $things }
       *[other] placer « { $name } » sur la liaison vers { $things }
    }
    .first =
        { $piece ->
            [rails] Poser une voie vers { $things }
           *[other] Placer « { $name } » sur la liaison vers { $things }
        }
deed-place-on-region =
    { $piece ->
        [water] purifier l’eau qui dessert { $things }
       *[other] placer « { $name } » dans la région qui borde { $things }
    }
    .first =
        { $piece ->
            [water] Purifier l’eau qui dessert { $things }
           *[other] Placer « { $name } » dans la région qui borde { $things }
        }
deed-move =
    { $move ->
        [move-take] demander une carte à { $player }
        [move-collect] demander une carte à { $player }
        [move-offer] remettre { $card }
        [move-decline] refuser
        [move-retrieve-event] récupérer { $card }
        [move-retrieve-city] récupérer { $card }
        [move-swap] échanger { $card } contre { $discarded }
        [move-survey] examiner la pioche Joueur
        [move-sample] prélever un échantillon { $disease }
        [move-release] rendre un échantillon { $disease }
        [move-lift] lever la quarantaine sur { $city }
        [move-region] choisir { $region }
        [move-start] commencer sur { $city }
        [move-spread] laisser le violet gagner { $city }
        [move-patient] envoyer le patient depuis { $from } vers { $to }
        [move-flee] laisser un patient fuir vers { $city }
        [move-resolve] résoudre d’abord { $card }
       *[other] jouer « { $label } »
    }
    .first = { $label }
a-chance = { $percent } % de risque
cards-for-a-cure =
    { $missing ->
        [0]
            { $needed ->
                [one]
                    l’unique carte { $color ->
                        [bleu] bleue
                        [noir] noire
                        [vert] verte
                        [violet] violette
                       *[other] { $color }
                    }
               *[other]
                    les { $needed } cartes { $color ->
                        [bleu] bleues
                        [noir] noires
                        [vert] vertes
                        [violet] violettes
                        [orange] orange
                       *[other] { $color }s
                    }
            }
       *[other]
            { $held } des { $needed } cartes { $color ->
                [bleu] bleues
                [noir] noires
                [vert] vertes
                [violet] violettes
                [orange] orange
               *[other] { $color }s
            }
    } d’un remède
cards-to-spare =
    { $count ->
        [one] On peut se passer de la carte { $cards }
       *[other] On peut se passer des cartes { $cards }
    }
reason-wins = Ce plan gagne la partie avant qu’une autre carte soit piochée.
reason-rough-chance = Les chances de victoire sont approximatives, car le bot ne s’est pas entraîné sur une partie de ce genre.
lost-hand-limit =
    La partie ne peut pas être gagnée : un remède demande { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, et une main n’en contient que { $limit }.
lost-too-few-cards =
    La partie ne peut pas être gagnée : le remède { $disease } demande au moins { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, et il ne reste { $count ->
        [0]
            aucune carte { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            }
        [one]
            qu’une carte { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            }
       *[other]
            que { $count } cartes { $color ->
                [bleu] bleues
                [noir] noires
                [vert] vertes
                [violet] violettes
                [orange] orange
               *[other] { $color }s
            }
    }.
reason-reveals = Le dernier coup dévoile des cartes cachées : redemandez conseil quand vous les aurez vues.
reason-survival =
    Il y a { a-chance } de perdre à ce tour ; ce plan { $left ->
        [0] l’écarte
       *[other] le ramène à { $left } %
    }.
reason-outbreaks =
    { $cities } { $count ->
        [one] a
       *[other] ont chacune
    } { a-chance } d’éclosion à ce tour ; ce plan { $left ->
        [0] écarte ce risque
       *[other] ramène ce risque à { $left } %
    }.
reason-cure =
    Le remède { $disease } est le { $nth ->
        [1] premier
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
       *[other] dernier
    }, et il reste { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
reason-eradicates =
    Ce plan éradique la maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } : plus aucun de ses cubes ne sera placé.
reason-guards = Depuis { $city }, { role-among-others } protège { $cities }.
reason-supply =
    { $count ->
        [0] La réserve n’a plus aucun cube { $disease }
        [one] La réserve en est à son dernier cube { $disease }
       *[other] La réserve n’a plus que { some-cubes }
    } ; ce plan la fait remonter à { $after }.
reason-three-cubes = { $city } a { some-cubes } : un de plus, et c’est l’éclosion.
reason-three-cubes-return = { $city } a { some-cubes }, et la prochaine Épidémie remettra sa carte sur la pioche.
reason-clears-board = Ce plan ne laisse aucun cube { $disease } sur le plateau.
reason-removes = Le plateau compte { some-cubes }, et ce plan en retire { $removed }.
reason-site =
    { $city } est à { $links ->
        [one] { $links } liaison
       *[other] { $links } liaisons
    } de la station la plus proche.
reason-site-by-color =
    Étudier la maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    } demande un hôpital { $color }.
reason-piece-near-cubes =
    { $piece ->
        [water] L’eau protège { $cities } contre de nouveaux cubes.
       *[other] { "" }
    }
reason-pieces =
    { $piece ->
        [rails]
            Ce plan ajoute { $count ->
                [one] { $count } voie ferrée
               *[other] { $count } voies ferrées
            }, et tout trajet en train ne coûte qu’une action.
       *[other] { "" }
    }
reason-ends-in = { $player } termine sur { $city }, qui a 3 cubes.
reason-ends-next-to = { $player } termine dans une ville qui touche { $city }, où il y a 3 cubes.
reason-holds = { $player } a { cards-for-a-cure }.
reason-then-holds = { $player } aura alors { cards-for-a-cure }.
reason-keeps = { $player } garde { cards-for-a-cure }.
reason-can-meet = En cas de rencontre sur { $city }, { $holder } pourra en donner la carte à { $player }, qui a { cards-for-a-cure }.
reason-spare-cured = { cards-to-spare } : le remède { $disease } est découvert.
reason-spare-rival =
    { cards-to-spare } : { $player } a davantage de cartes { $color ->
        [bleu] bleues
        [noir] noires
        [vert] vertes
        [violet] violettes
        [orange] orange
       *[other] { $color }s
    }.
reason-spare-single =
    { cards-to-spare } : { $player } n’a pas d’autre carte { $color ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $color }
    }.
reason-lost = Sans autre aide, la partie est perdue à ce tour.
reason-may-lose = Ce plan laisse { a-chance } de perdre à ce tour.
reason-may-break-out = Ce plan laisse { a-chance } d’éclosion sur { $city }.
reason-no-danger = Aucune ville ne risque d’éclosion à ce tour.
reason-worst-risk = Le pire danger de ce tour : { a-chance } d’éclosion sur { $city }.

## Iberia

move-start = Commencer
    .label = Commencer sur { $city }
    .told = { $seat } commence sur { $city }.
    .needs = Vous commencez dans une ville dont vous avez la carte.
move-carriage = Calèche
    .label = Rejoindre { $city } en calèche
    .told = { $seat } rejoint { $city } en calèche.
    .needs = Une calèche suit une seule liaison.
move-train = Train
    .label =
        { $has_passenger ->
            [yes] Prendre le train pour { $city } avec { $passenger }
           *[no] Prendre le train pour { $city }
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } prend le train pour { $city } avec { $passenger }.
           *[no] { $seat } prend le train pour { $city }.
        }
    .needs = Un train demande une suite ininterrompue de voies ferrées depuis votre ville.
move-ship = Bateau
    .label = Embarquer pour { $city } avec la carte { $card }
    .told = { $seat } embarque pour { $city } avec la carte { $card }.
    .needs = La traversée coûte une carte Ville de la couleur de la destination.
move-free-ship = Bateau
    .label =
        { $has_passenger ->
            [yes] Embarquer pour { $city } avec { $passenger }
           *[no] Embarquer pour { $city }
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } embarque pour { $city } avec { $passenger }.
           *[no] { $seat } embarque pour { $city }.
        }
    .needs = Un bateau va d’un port à un autre.
why-fare =
    La traversée coûte une carte Ville { $color ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $color }
    } de votre main.
why-no-passenger = Vous ne pouvez pas emmener de passager.
why-passenger-here = Un passager est un autre pion de votre ville.
option-no-ships = Sans bateaux
    .text = Il n’y a pas de bateaux, et donc pas de Marin.
setup-no-sailor = Avec l’option Sans bateaux, il n’y a pas de Marin.
piece-rails = Voie ferrée
move-rail = Poser une voie
    .label = Poser une voie ferrée vers { $city }
    .told = { $seat } pose une voie ferrée vers { $city }.
    .needs = Chaque liaison en trait plein de votre ville a déjà sa voie ferrée.
move-lay = Poser une voie
    .label = Poser une voie ferrée entre { $from } et { $to }
    .told = { $seat } pose une voie ferrée entre { $from } et { $to }.
why-no-solid-link = Aucune liaison en trait plein ne joint { $here } et { $there }.
why-railroad-there = Une voie ferrée relie déjà { $here } et { $there }.
why-no-railroad-left = Il ne reste aucune voie ferrée dans la réserve.
piece-hospitals = Hôpital
move-hospital = Hôpital
    .label = Construire un hôpital
    .told = { $seat } construit un hôpital.
    .needs = Construire demande la carte de votre ville.
why-has-hospital = Votre ville a déjà son hôpital.
move-research = Étudier
    .label =
        Étudier la maladie { $disease ->
            [bleu] bleue
            [noir] noire
            [vert] verte
            [violet] violette
           *[other] { $disease }
        }
    .told =
        { $seat } étudie la maladie { $disease ->
            [bleu] bleue
            [noir] noire
            [vert] verte
            [violet] violette
           *[other] { $disease }
        }.
    .needs = Vous devez être à l’hôpital de cette maladie.
piece-water = Jeton Purification
move-purify = Purifier l’eau
    .label =
        { $has_extra ->
            [yes] Purifier { $region } avec la carte { $card }, en ajoutant un jeton
           *[no] Purifier { $region } avec la carte { $card }
        }
    .told =
        { $has_extra ->
            [yes] { $seat } purifie { $region } avec la carte { $card }, en ajoutant un jeton.
           *[no] { $seat } purifie { $region } avec la carte { $card }.
        }
    .needs = Purifier demande une carte Ville de la couleur d’une ville de la région, ou d’une maladie étudiée.
move-region = Choisir une région
    .label = Choisir { $region }
    .told = { $seat } choisit { $region }.
prompt-spend-water = Choisissez la région dont le jeton protège { $city }
log-water-stops = L’eau pure protège { $city } contre { some-cubes }.
why-no-token-left = Il ne reste aucun jeton Purification dans la réserve.
why-region-far = Cette région ne borde pas votre ville.
why-no-extra-token = Un jeton de plus demande l’Agronome, et trois jetons dans la réserve.
role-agronomist = Agronome
    .text = Pour une action, place sans carte un jeton Purification dans une région voisine. Peut placer un troisième jeton en purifiant.
    .gender = vowel
move-water = Placer un jeton
    .label = Placer un jeton Purification dans { $region }
    .told = { $seat } place un jeton Purification dans { $region }.
    .needs = La région doit border votre ville.
role-nurse = Infirmière
    .text = Son jeton occupe une région voisine, et la suit quand elle se déplace. Aucun cube n’est placé dans les villes de cette région.
    .gender = vowel
piece-prevention = Jeton Prévention
prompt-prevention = Placez le jeton Prévention de l’Infirmière
why-prevention-far = La région { $region } ne borde pas la ville de l’Infirmière.
role-politician = Politicienne
    .text = Donne la carte de sa ville à un joueur, où qu’il soit. Pour une action, échange une carte Ville contre une autre de la défausse, si l’une des deux est celle de sa ville.
    .gender = feminine
move-swap = Échanger
    .label = Échanger { $card } contre { $discarded }
    .told = { $seat } échange { $card } contre { $discarded }.
    .needs = Un échange demande une carte Ville de votre main et une de la défausse, et l’une des deux doit être celle de votre ville.
role-railwayman = Cheminot
    .text = Une fois par tour, pose deux voies ferrées bout à bout en une action. Emmène un passager dans le train.
    .gender = masculine
move-double-rail = Poser une voie
    .label =
        { $has_then ->
            [yes] Poser une voie ferrée vers { $city }, puis vers { $then }
           *[no] Poser une voie ferrée vers { $city }
        }
    .told =
        { $has_then ->
            [yes] { $seat } pose une voie ferrée vers { $city }, puis vers { $then }.
           *[no] { $seat } pose une voie ferrée vers { $city }.
        }
    .needs = Chaque liaison en trait plein de votre ville a déjà sa voie ferrée.
why-double-rail = On peut poser deux voies ferrées différentes d’un coup une fois par tour, s’il en reste deux.
role-royal-academy-scientist = Savant de l’Académie royale
    .text = Purifie avec une carte Ville de n’importe quelle couleur. Pour une action, change l’ordre des trois prochaines cartes Joueur.
    .gender = masculine
move-survey = Examiner
    .label = Examiner la pioche Joueur
    .told = { $seat } examine la pioche Joueur.
    .needs = La pioche Joueur est vide.
prompt-survey = Choisissez la carte Joueur suivante, en partant du dessus
role-rural-doctor = Médecin de campagne
    .text = Après avoir traité, retire un cube de plus dans une ville d’une région voisine.
    .gender = masculine
prompt-house-call = Retirez un cube de plus aux alentours
role-sailor = Marin
    .text = Navigue sans carte, et peut emmener un passager.
    .gender = masculine
card-one-more-day = Un jour de plus
    .text = Le joueur actif gagne deux actions. À jouer pendant les actions, ou juste après.
card-travel-day-and-night = Voyager jour et nuit
    .text = Envoyez un pion, quel qu’il soit, dans la ville de votre choix.
    .use = Voyager jour et nuit : { $pawn } vers { $city }
    .needs = Aucun pion ne peut être déplacé.
card-overseas-migration = Émigration outre-mer
    .text = Retirez jusqu’à deux cubes, n’importe où.
    .needs = Il n’y a aucun cube sur le plateau.
card-good-season = Belle saison
    .text = La prochaine étape de propagation qui n’a pas encore commencé ne révèle qu’une carte, celle du dessous.
card-government-mobilization = Mobilisation générale
    .text = À tour de rôle, chaque joueur peut faire un déplacement gratuit en calèche, en train ou en bateau.
prompt-mobilize = Faites un déplacement gratuit, ou restez
move-stay = Rester
    .label = Rester
    .told = { $seat } reste sur place.
card-hospital-founding = Fondation d’un hôpital
    .text = Construisez ou déplacez un hôpital dans une ville de sa couleur, au choix.
    .use = Fondation d’un hôpital sur { $city }
    .needs = Cette ville a déjà son hôpital.
card-new-rails = Nouvelles voies
    .text = Posez jusqu’à deux voies ferrées, n’importe où.
    .needs = Il ne reste aucune voie ferrée.
prompt-new-rails = Posez une voie ferrée sur une liaison en trait plein
card-ring-railroads = Voies côtières
    .text = Posez jusqu’à trois voies ferrées, chacune entre deux ports.
    .needs = Aucune voie ferrée ne peut être posée entre deux ports.
prompt-ring-railroads = Posez une voie ferrée entre deux ports
card-purify-water = Purification de l’eau
    .text = Placez jusqu’à deux jetons Purification, n’importe où.
    .needs = Il ne reste aucun jeton Purification.
prompt-purify-water = Placez un jeton dans la région de votre choix
card-science-triumph = Triomphe de la science
    .text = Retirez un cube de chaque ville d’une même région.
    .use = Triomphe de la science dans { $region }
    .needs = Il faut une région dont une ville a un cube.
prompt-science-triumph = Retirez un cube d’une ville de la région
card-ships-arrive = Arrivée des navires
    .text = Amenez autant de pions que vous voulez dans un même port.
    .use = Arrivée des navires sur { $city }
    .needs = Il faut un port dont au moins un pion est absent.
prompt-ships-arrive = Amenez un pion sur { $city }
move-bring = Amener
    .label = Amener { $pawn } au port
    .told = { $seat } amène { $pawn } au port.
card-mail-correspondence = Correspondance
    .text = Deux joueurs, où qu’ils soient, s’échangent une carte.
    .use =
        { $has_card ->
            [yes] Correspondance entre { $player } ({ $card }) et { $other } ({ $reply })
           *[no] Correspondance entre { $player } et { $other }
        }
    .needs = Il faut deux joueurs, et une autre carte dans chaque main.
prompt-mail = Choisissez la carte à envoyer à { $receiver }
why-name-two-seats = Les mains étant cachées, indiquez seulement les deux places : chacun choisira sa carte.
card-second-chance = Seconde chance
    .text = Reprenez la carte de votre ville dans la défausse Joueur.
    .needs = La carte de votre ville n’est pas dans la défausse Joueur.
card-telegraph-message = Télégramme
    .text = Un joueur envoie jusqu’à deux cartes Ville à un autre, où qu’il soit.
    .use = Télégramme envoyé par { $sender } à { $receiver }
    .needs = Il faut un expéditeur qui a une carte Ville, et un autre joueur.
prompt-telegraph = Envoyez une carte Ville à { $receiver }
move-send = Envoyer
    .label = Envoyer { $card }
card-when-the-plans-were-good = Un plan éprouvé
    .text = Rejouez un événement qui se trouve dans la défausse Joueur.
    .use = Un plan éprouvé pour rejouer { $event }
    .needs = Aucun événement de la défausse Joueur ne peut être joué maintenant.
why-not-discarded = La carte { $card } n’est pas dans la défausse Joueur.
option-malaria = Malaria
    .text = Le premier cube noir d’une ville en amène un deuxième.
option-typhus = Typhus
    .text = Traiter le rouge coûte deux actions là où il y a au moins deux cubes.
option-cholera = Choléra
    .text = Une éclosion bleue atteint aussi les villes vides situées à deux liaisons.
option-yellow-fever = Fièvre jaune
    .text = Dans un port, le jaune déborde sur les ports qui y sont reliés.
option-influx-of-patients = Afflux de patients
    .text = À chaque tour, des cubes se dirigent vers les hôpitaux ; au quatrième, l’hôpital est submergé.
stage-patients = Les patients se dirigent vers les hôpitaux
    .next = Avancer les patients
move-patient = Avancer le patient
    .label = Envoyer le patient depuis { $from } vers { $to }
    .told = { $seat } envoie le patient depuis { $from } vers { $to }.
prompt-patient = Choisissez le trajet du patient ({ $disease })
log-patient-travels = Un cube { $disease } quitte { $from } pour { $to }.
move-flee = Fuir
    .label = Laisser un patient fuir vers { $city }
    .told = { $seat } laisse un patient fuir vers { $city }.
prompt-overrun = Choisissez où va un patient qui fuit { $city }
log-overrun = { $city } voit son hôpital submergé ! Le marqueur passe à { $count }.

## The rules in short

reference-number =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
       *[other] { $count }
    }
reference-goal = Le but
    .lead = Tout le monde joue dans la même équipe.
reference-win =
    { $verb ->
        [research] Dès que vous avez étudié chaque maladie : { $diseases }.
       *[cure] Dès que vous avez découvert chaque remède : { $diseases }.
    } Il peut rester des cubes de toute couleur sur le plateau.
    .term = Victoire
reference-win-clear =
    { $curable ->
        [yes]
            Quand vous avez découvert chaque remède ({ $diseases }), et que la maladie { $left ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $left }
            } est guérie elle aussi ou absente du plateau. D’ici là, la partie continue, même avec tous les autres remèdes.
       *[no] Quand vous avez découvert chaque remède ({ $diseases }), et qu’il n’y a plus aucun cube { $left } sur le plateau. Tant qu’il en reste un, la partie continue, même avec tous les remèdes.
    }
    .term = Victoire
reference-incurable =
    { $count ->
        [one]
            La maladie { $named ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $named }
            } n’a pas de remède : elle n’est donc jamais éradiquée.
       *[other] Certaines maladies ({ $named }) n’ont pas de remède : elles ne sont donc jamais éradiquées.
    } Seul le traitement retire ces cubes.
    .term = Sans remède
reference-outbreak-limit =
    { $outbreaks ->
        [one] Vous perdez à la première éclosion.
       *[other] Vous perdez si vous atteignez { $outbreaks } éclosions.
    }
    .term = Éclosions
reference-supply = Vous perdez aussi s’il faut un cube d’une couleur dont la réserve de { $cubes } est épuisée.
    .term = Cubes
reference-time =
    { $draws ->
        [one] Vous perdez aussi s’il faut piocher alors qu’il ne reste aucune carte Joueur.
       *[other] Vous perdez aussi s’il faut piocher alors qu’il reste moins de { $draws_word } cartes Joueur.
    }
    .term = Temps
reference-turn = Un tour
reference-step = { $step }. { $name }
reference-stage-setup = Avant le premier tour, chaque joueur choisit dans sa main sa ville de départ.
    .term = Départ
reference-stage-actions =
    { $actions ->
        [one] Faites une action.
       *[other] Faites jusqu’à { $actions } actions, combinées à votre guise.
    }
    .term = Actions
reference-stage-patients = Chaque hôpital attire d’un déplacement le cube de sa couleur le plus proche. Un quatrième cube submerge l’hôpital : les quatre fuient vers les villes voisines, et cela compte comme une éclosion.
    .term = Patients
reference-stage-draw =
    { $draws ->
        [one] Vous piochez une carte Joueur.
       *[other] Vous piochez { $draws_word } cartes Joueur.
    } { $whole_hand ->
        [yes] Qui dépasse la limite de main de { $hand_limit } ne garde que les cartes tout juste obtenues.
       *[no] Qui dépasse la limite de main de { $hand_limit } défausse, ou joue des événements, pour y revenir.
    }
    .term = Pioche
reference-stage-infect = On révèle autant de cartes Propagation que l’indique la vitesse. Chaque ville désignée reçoit un cube.
    .term = Propagation
reference-events =
    Ils ne coûtent aucune action, et se jouent pendant le tour de n’importe qui, entre deux étapes{ $inside_epidemics ->
        [yes] { " " }quelconques
       *[no] , sauf celles d’une Épidémie
    }.
    .term = Événements
reference-actions = Actions
reference-move-drive = Suivez une liaison.
reference-move-direct = Dépensez une carte pour atterrir dans la ville qu’elle désigne.
reference-move-charter = Dépensez la carte de la ville où vous êtes pour atterrir n’importe où.
reference-move-shuttle = Passez d’une station à une autre, sans carte.
reference-move-build =
    Dépensez la carte de la ville où vous êtes pour y installer une station. { $stations ->
        [one] Comme il n’y en a qu’une, on la déplace.
       *[other] Il y en a { $stations_word } ; au-delà, on en déplace une.
    }
reference-move-treat =
    { $verb ->
       *[cure] Ôtez un cube de votre ville, ou toute la couleur si son remède est découvert.
        [research] Ôtez un cube de votre ville. Étudier la maladie n’accélère rien, et rien n’est éradiqué.
    }
reference-move-give = Quand deux pions se rencontrent, donnez à l’autre joueur la carte de cette ville-là.
reference-move-take = Quand deux pions se rencontrent, prenez à l’autre joueur la carte de cette ville-là.
reference-move-cure =
    Dans une station, rendez { $cure_cards ->
        [one] une carte de la couleur de la maladie.
       *[other] { $cure_cards } cartes d’une même couleur.
    }{ $eradication ->
        [yes] { " " }Une maladie guérie dont il ne reste aucun cube est éradiquée, et ne revient jamais.
       *[no] { "" }
    }
reference-move-carriage = Suivez une liaison, en trait plein ou en pointillé.
reference-move-train = Allez aussi loin que mène la voie ferrée.
reference-move-ship = Allez de port en port en dépensant une carte de la couleur du port d’arrivée.
reference-move-rail = Posez une voie sur une liaison en trait plein qui part de votre ville.
reference-move-hospital = Dépensez la carte de la ville où vous êtes pour y installer l’unique hôpital de cette couleur.
reference-move-research =
    À l’hôpital d’une maladie, rendez { $cure_cards ->
        [one] une carte
       *[other] { $cure_cards } cartes
    } de sa couleur.
reference-move-purify = Placez deux jetons Purification dans une région voisine, en dépensant une carte de la couleur d’une de ses villes ou d’une maladie étudiée. Chaque jeton absorbe un cube destiné à une ville de cette région.
reference-spread = Comment les maladies se propagent
reference-outbreak = Une ville a au plus trois cubes d’une couleur. Au lieu d’un quatrième, toutes ses voisines en reçoivent un, ce qui peut y déclencher d’autres éclosions. Une même carte ne cause jamais deux éclosions dans la même ville.
    .term = Éclosion
reference-epidemic = La vitesse de propagation avance d’une case, et la ville du dessous de la pioche Propagation reçoit trois cubes.
    .term = Épidémie
reference-intensify = Après une Épidémie, la défausse Propagation est mélangée et remise sur la pioche. Les villes déjà touchées vont l’être de nouveau.
    .term = Intensification
reference-particulars = Règles particulières
reference-spare =
    Une maladie de plus, violette, avec { $spare_cubes ->
        [one] { $spare_cubes } cube
       *[other] { $spare_cubes } cubes
    } et sans ville à elle.{ $seeded ->
        [yes] { " " }Les cartes Mutation la sèment depuis le dessous de la pioche Propagation, et une ville touchée par le violet dont la carte est révélée reçoit du violet en plus de sa propre couleur.
       *[no] { "" }
    }
    .term = Violet
reference-spare-cure =
    Découvrez son remède avec { $cure_cards ->
        [one] la carte d’une ville touchée par le violet
       *[other] { $cure_cards } cartes Ville quelconques, dont une d’une ville touchée par le violet
    } ; ou trouvez les autres remèdes et chassez le violet du plateau.
    .term = Vaincre le violet
reference-piece-strain = À la première Épidémie, la maladie la plus répandue devient virulente. Chaque Épidémie lui ajoute alors un effet, parfois pour toute la partie.
reference-team = L’équipe doit comprendre { role-among-others }.
    .term = L’équipe
reference-challenges = Défis
    .lead = Chacun se choisit à la mise en place.

## Following a cardboard game

cardboard-closed-hands = Une partie physique se suit à mains ouvertes : la liste des cartes qui peuvent sortir trahirait des mains cachées.
cardboard-no-bots = Aucun bot ne peut participer à une partie physique, faute de pouvoir piocher dans votre boîte. Demandez plutôt un conseil.
cardboard-only = Cela ne vaut que pour le suivi d’une partie physique.
cardboard-enter-first = Saisissez d’abord ce qui est sorti. Un conseil sera possible ensuite.
cardboard-no-event-now = Aucun événement ne peut être joué avant cette carte.
cardboard-no-such-entry = Cette saisie n’existe pas. La partie en compte { $count } pour l’instant.
cardboard-nothing-to-resume = Aucune des saisies mises de côté ne convient ici.
cardboard-set-aside =
    { $count ->
        [one] Une saisie ultérieure n’est plus valable, et est mise de côté.
       *[other] { $count } saisies ultérieures sont mises de côté, car la première n’est plus valable.
    }
cardboard-help =
    .follow = Jouer le premier plan du conseil, ou celui qui porte ce numéro.
    .entries = Les dernières saisies, avec leur numéro.
    .correct = Remplacer une saisie ou, sans coup, la supprimer. La suite est gardée tant qu’elle reste valable.
    .insert = Ajouter un coup oublié avant une saisie.
    .resume = Rétablir ce qu’une correction a mis de côté.
cardboard-type-one = Tapez ce qui est sorti :
cardboard-corrected = C’est corrigé. Toute la suite reste valable.
cardboard-how-to-resume = Saisissez ce qui manque, puis `resume` rétablira le reste.
cardboard-no-such-plan = Ce plan n’existe pas. Le conseil en compte { $count }.
infections-one-card = Indiquez une seule carte. Seule une prévision en a plusieurs.
infections-not-a-city = Une Épidémie frappe une ville, et { $card } n’en est pas une.
infections-not-discarded = { $card } n’est pas une ville de la défausse Propagation.
infections-no-epidemic = Aucune partie n’a plus de { $most } Épidémies.
infections-welcome = Tapez chaque carte Propagation qui sort, ou `epidemic VILLE`, `remove VILLE`, `forecast VILLE, VILLE…`, `undo` ou `quit`.
infections-set-up =
    Mise en place : la ville suivante reçoit { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }.
infections-columns =
    .cities = Villes
    .next = { $rate } prochaines cartes
    .epidemic = Après une Épidémie
review-command-chance = Les chances de victoire sont passées de { $first } à { $last }.
review-command-causes = Le hasard les a fait varier de { $luck } points, et les décisions de { $decisions }.
review-command-no-mistakes = Aucune décision ne ressort comme une erreur.
review-command-mistake = Après le coup { $move }, { $player } a perdu { $cost } points.
    .played = Joué
    .better = Mieux
review-command-no-moves = Cette partie n’a aucun coup à analyser.

## Playing with a pack

pack-game = { $rules } avec { $packs }
pack-use = { $name } : { $picks }
pack-told = { $seat } utilise { $use }.
pack-place = Placer des cubes
move-pick-city = Choisir une ville
    .label = Choisir { $city }
    .told = { $seat } choisit { $city }.
    .prompt = { $name } : choisissez une ville
move-pick-color = Choisir une maladie
    .label =
        Choisir la maladie { $disease ->
            [bleu] bleue
            [noir] noire
            [vert] verte
            [violet] violette
           *[other] { $disease }
        }
    .told =
        { $seat } choisit la maladie { $disease ->
            [bleu] bleue
            [noir] noire
            [vert] verte
            [violet] violette
           *[other] { $disease }
        }.
    .prompt = { $name } : choisissez une maladie
move-pick-player = Choisir un joueur
    .label = Choisir { $player }
    .told = { $seat } choisit { $player }.
    .prompt = { $name } : choisissez un joueur
move-pick-card = Choisir une carte
    .label = Choisir { $card }
    .told = { $seat } choisit { $card }.
    .prompt = { $name } : choisissez une carte
move-accept = Utiliser
    .label = Utiliser
    .told = { $seat } choisit de s’en servir.
move-sift = Écarter
    .label = Défausser { $card }
    .told = { $seat } défausse la carte Propagation { $card }, sans effet.
prompt-pack-pick = { $name } : faites un choix
prompt-pack-offer = { $name } : utilisez cet effet, ou refusez
prompt-pack-place =
    Choisissez la ville que gagne la maladie { $disease ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $disease }
    }
prompt-pack-reorder-infection = Choisissez la carte Propagation suivante, en partant du dessus
prompt-pack-reorder-player = Choisissez la carte Joueur suivante, en partant du dessus
prompt-sift = Choisissez la carte Propagation à défausser
prompt-act-in-turn = Choisissez la carte à résoudre en premier
log-fired = « { $name } » prend effet.
log-marked-city = { $city } reçoit un marqueur : { $name }.
log-unmarked-city = { $city } perd son marqueur : { $name }.
log-marked-seat = { $seat } reçoit un jeton : { $name }.
log-unmarked-seat = { $seat } perd un jeton : { $name }.
log-marked-table = « { $name } » est maintenant sur la table.
log-unmarked-table = « { $name } » quitte la table.
log-marker-city = Sur { $city }, « { $name } » passe à { $count }.
log-marker-seat = Pour { $seat }, « { $name } » passe à { $count }.
log-marker-table = « { $name } » passe à { $count }.
log-demolished = { $city } perd sa station.
log-cure-lost = Le remède { $disease } est perdu.
log-outbreak-marker = Le marqueur d’éclosions passe à { $count }.
log-pack-stops = « { $name } » protège { $city } contre { some-cubes }.
log-pack-contains =
    « { $name } » empêche une éclosion { $hue ->
        [named] de { $disease }
       *[other]
            { $color ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $color }
            }
    } sur { $city }.
piece-cubes-lost = Cubes hors jeu
why-pack-says = { $text }
why-pack-rule = La règle ne le permet pas. { $name } : { $rule }
why-used-up = « { $name } » a déjà servi autant de fois que permis.
why-whole-turn = « { $name } » prend tout le tour.
why-only-on-own-turn = « { $title } » ne s’utilise que pendant votre tour, avant de piocher.
why-never-placed = Avec ces options, rien ne place le marqueur « { $name } ».
why-too-many-in-a-place = Un même endroit en contient au plus { $most }.
warning-nobody-can = Personne dans cette équipe ne peut utiliser « { $name } » : il faut { $roles }.

## The generated text of a pack's cards

# A noun may begin with “le” or “une”, so “à” and “de” stand before one only where its `.gender` allows:
# definite takes “de”, and indefinite “à”. What follows a noun is the same in singular and plural.
say-no-powers = N’a aucun pouvoir.
say-named = { $name } : { $rule }
say-play-if = À ne jouer que si { $condition }.
say-current-player = Le joueur actif fait ceci :
say-adds = Ajoute { $things }.
say-leaves-out = Retire { $things }.
say-for-good = Désormais : { $powers }
say-until = Jusqu’au moment où { $when } : { $powers }
say-ends = Quand cela prend fin : { $effects }
say-cleared = On les retire tous quand { $when }.
say-marker =
    { $on ->
        [table] Un compteur commun à la table.
        [player] Un jeton que détiennent les joueurs.
       *[city] Un marqueur pour les villes.
    }
say-reaches =
    { $on ->
        [table] Quand il atteint { $count } : { $effects }
        [player] Quand vous arrivez à { $count } : { $effects }
       *[city] Quand une ville arrive à { $count } : { $effects }
    }
say-charges =
    Chacun a { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }.
say-supply =
    La réserve en compte { $count }{ $moves ->
        [yes]  ; quand elle est vide, on en prend un dans une autre ville
       *[no] { "" }
    }.
say-setup-cubes = Les premières villes reçoivent { $value } cubes.
say-setup-rate = La vitesse de propagation vaut successivement { $value }.
say-setup-events-per-player =
    { $value ->
        [0] La pioche ne contient aucun événement.
        [1] La pioche contient un événement par joueur, tiré face cachée parmi tous ceux du jeu.
       *[other] La pioche contient { $value } événements par joueur, tirés face cachée parmi tous ceux du jeu.
    }
say-setup-stations =
    { $value ->
        [0] Il n’y a aucune station de recherche.
        [1] Il y a une seule station de recherche.
       *[other] Il y a { $value } stations de recherche.
    }
say-setup-start = L’équipe commence dans { $value }, au hasard.
say-goal-cures =
    { $count ->
        [0] Aucun remède n’est nécessaire pour gagner.
        [1] Un remède suffit pour gagner.
       *[other] { $count } remèdes suffisent pour gagner.
    }
say-goal-if = L’équipe ne gagne que si { $condition }.
say-action = Coût : { $terms }. { $body }
say-named-action = { $name } ({ $terms }) : { $body }
say-cost =
    { $count ->
        [1] une action
       *[other] { $count } actions
    }
say-cost-free = gratuit pendant votre tour
say-cost-anytime = gratuit à tout moment
say-cost-turn = tout le tour
say-only-for = seulement pour { $who }
say-per-turn =
    { $count ->
        [1] une fois par tour
       *[other] { $count } fois par tour
    }
say-per-game =
    { $count ->
        [1] une fois par partie
       *[other] { $count } fois par partie
    }
say-pay-discard =
    { $count ->
        [1] Défaussez { $cards }.
       *[other] Défaussez { $count } fois { $cards }.
    }
say-pay-reveal = Montrez { $cards }, sans vous en défausser.
say-pay-spend =
    Dépensez { $count ->
        [one] { $count } marqueur
       *[other] { $count } marqueurs
    } « { $marker } ».
say-choose =
    { $how ->
        [random] Tirez au sort { $picks }.
        [may] Vous pouvez choisir { $picks }, ou vous arrêter.
        [perhaps] Vous pouvez aussi choisir { $picks }.
       *[must] Choisissez { $picks }.
    }
say-by-chance = Le choix se fait au hasard.
say-pick =
    { $where ->
        [card] { $value } dans votre main
        [discarded] { $value } dans la défausse Joueur
       *[other]
            { $value-gender ->
                [masculine] le { $value }
                [vowel] l’{ $value }
               *[other] { $value }
            }
    }
say-power-when =
    { $may ->
        [yes] Quand { $cases }, vous pouvez faire ceci : { $body }
       *[no] Quand { $cases } : { $body }
    }
say-any-who = un joueur
say-any-city = une ville
say-any-color = une maladie
say-any-card = une carte
say-moment-setup = la partie commence
say-moment-turn-start =
    { $own ->
        [yes] votre tour commence
       *[no]
            { $has-who ->
                [yes] { $who } commence un tour
               *[no] un tour commence
            }
    }
say-moment-before-draw =
    { $own ->
        [yes] vos actions sont terminées
       *[no] { $who } s’apprête à piocher
    }
say-moment-draw =
    { $own ->
        [yes] vous piochez { $card }
       *[no] { $who } pioche { $card }
    }
say-moment-discard =
    { $own ->
        [yes] vous défaussez { $card }
       *[no] { $who } défausse { $card }
    }
say-moment-epidemic = une Épidémie se termine dans { $city }
say-moment-before-infect =
    { $own ->
        [yes] votre étape de propagation commence
       *[no]
            { $has-who ->
                [yes] { $who } commence une étape de propagation
               *[no] une étape de propagation commence
            }
    }
say-moment-infect = l’étape de propagation frappe { $city }
say-moment-turn-end =
    { $own ->
        [yes] votre tour se termine
       *[no]
            { $has-who ->
                [yes] { $who } termine un tour
               *[no] le tour se termine
            }
    }
say-moment-enter =
    { $own ->
        [yes] vous entrez dans { $city }
       *[no] { $who } entre dans { $city }
    }
say-moment-leave =
    { $own ->
        [yes] vous avez quitté { $city }
       *[no] { $who } a quitté { $city }
    }
say-moment-treat =
    { $own ->
        [yes] vous traitez
       *[no] { $who } traite
    } { $color-gender ->
        [masculine] le { $color }
        [vowel] l’{ $color }
       *[other] { $color }
    }
say-moment-build =
    { $own ->
        [yes] vous construisez une station
       *[no]
            { $has-who ->
                [yes] { $who } construit une station
               *[no] une station est construite
            }
    }
say-moment-cure =
    { $own ->
        [yes] vous découvrez un remède
       *[no]
            { $has-who ->
                [yes] { $who } découvre un remède
               *[no] un remède est découvert
            }
    } contre { $color-gender ->
        [masculine] le { $color }
        [vowel] l’{ $color }
       *[other] { $color }
    }
say-moment-eradicate =
    l’équipe éradique { $color-gender ->
        [masculine] le { $color }
        [vowel] l’{ $color }
       *[other] { $color }
    }
say-moment-outbreak = une éclosion a lieu dans { $city }
say-moment-move =
    { $own ->
        [yes] vous avez utilisé { $move }
       *[no] { $who } a utilisé { $move }
    }
say-moment-next-turn = le prochain tour du joueur actif commence
say-moment-used = cette carte a agi une fois
say-moment-next-card = la prochaine carte du même type est piochée
say-case-who = pour { $value }
say-case-city =
    { $journey ->
        [yes] vers { $value }
       *[no] dans { $value }
    }
say-case-color =
    dans le cas { $value-gender ->
        [masculine] du { $value }
        [vowel] de l’{ $value }
       *[other] de { $value }
    }
say-case-card = avec { $value }
say-case-from = depuis { $value }
say-case-if = si { $value }
say-rule =
    { $plain ->
        [yes] { $rule }.
       *[no] { $rule } { $cases }.
    }
say-how-many =
    { $how ->
        [more] { say-number } de plus
        [less] { say-number } de moins
       *[to] { say-number }
    }
say-number =
    { $count ->
        [0] zéro
        [1] un
        [all] tous
       *[other] { $count }
    }
say-many-actions =
    { $count ->
        [all] toutes les actions
        [1] une action
        [one] { say-number } action
       *[other] { say-number } actions
    }{ $how ->
        [more] { " " }de plus
        [less] { " " }de moins
       *[to] { "" }
    }
say-many-cards =
    { $count ->
        [all] toutes les cartes
        [1] une carte
        [one] { say-number } carte
       *[other] { say-number } cartes
    }{ $how ->
        [more] { " " }de plus
        [less] { " " }de moins
       *[to] { "" }
    }
say-many-cubes =
    { $count ->
        [all] tous les cubes
        [1] un cube
        [one] { say-number } cube
       *[other] { say-number } cubes
    }{ $how ->
        [more] { " " }de plus
        [less] { " " }de moins
       *[to] { "" }
    }
say-many-steps =
    { $count ->
        [all] toutes les cases
        [1] une case
        [one] { say-number } case
       *[other] { say-number } cases
    }{ $how ->
        [more] { " " }de plus
        [less] { " " }de moins
       *[to] { "" }
    }
say-level =
    { $how ->
        [more] augmente de { $count }
        [less] baisse de { $count }
       *[to] est de { $count }
    }
say-change-actions =
    { $own ->
        [yes] Vous avez { say-many-actions } à chaque tour
       *[no]
            { $has-who ->
                [yes] Pour { $who }, un tour compte { say-many-actions }
               *[no] Un tour compte { say-many-actions }
            }
    }
say-change-hand-limit =
    { $own ->
        [yes] Votre limite de main { say-level }
       *[no]
            { $has-who ->
                [yes] Pour { $who }, la limite de main { say-level }
               *[no] La limite de main { say-level }
            }
    }
say-change-cure-cards =
    { $own ->
        [yes] Un remède vous demande { say-many-cards }
       *[no]
            { $has-who ->
                [yes] Pour { $who }, un remède demande { say-many-cards }
               *[no] Un remède demande { say-many-cards }
            }
    }
say-change-infected-cards =
    { $own ->
        [yes] Vos remèdes demandent
       *[no]
            { $has-who ->
                [yes] Pour { $who }, un remède demande
               *[no] Un remède demande
            }
    } { say-many-cards } venant de villes touchées par la maladie
say-change-treat-cubes =
    { $own ->
        [yes] Vous retirez { say-many-cubes } en traitant
       *[no]
            { $has-who ->
                [yes] Pour { $who }, traiter retire { say-many-cubes }
               *[no] Traiter retire { say-many-cubes }
            }
    }
say-change-cards-drawn =
    { $own ->
        [yes] Vous recevez { say-many-cards } à l’étape de pioche
       *[no]
            { $has-who ->
                [yes] Pour { $who }, l’étape de pioche donne { say-many-cards }
               *[no] L’étape de pioche donne { say-many-cards }
            }
    }
say-change-infection-rate = La vitesse de propagation { say-level }
say-change-infect-cards = L’étape de propagation révèle { say-many-cards }
say-change-flip-cubes = Une carte de l’étape de propagation place { say-many-cubes }
say-change-epidemic-cubes = Une Épidémie place { say-many-cubes }
say-change-mutation-cubes = Une carte Mutation place { say-many-cubes }
say-change-outbreak-cubes = Chaque ville reliée reçoit { say-many-cubes } lors d’une éclosion
say-change-outbreak-steps = Le marqueur parcourt { say-many-steps } par éclosion
say-power-forbid = { say-pawn } utiliser { $value }
say-moves-flights = les vols
say-moves-share = Donner ou Prendre
say-moves-travel = un moyen de transport
say-moves-events = les événements
say-somewhere =
    { $has-city ->
        [yes] { $city }
       *[no] une ville
    }
say-power-bar =
    { say-pawn } { $how ->
        [entering] entrer dans { say-somewhere }
        [leaving] quitter { say-somewhere }
       *[both] entrer dans { say-somewhere }, ni en sortir
    }
say-pawn =
    { $own ->
        [yes] Vous ne pouvez pas
       *[no]
            { $has-who ->
                [yes] Pour { $who }, la règle est de ne pas
               *[no] Personne ne peut
            }
    }
say-power-price =
    { $own ->
        [yes] Il vous faut
       *[no] Il faut
    } { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    } pour utiliser { $value }
say-prevent-cubes =
    Aucun cube n’est placé{ $has-city ->
        [yes] { " " }dans { $city }
       *[no] { "" }
    }
say-prevent-crossing =
    Aucun cube ne franchit de liaison{ $has-city ->
        [yes] { " " }pour entrer dans { $city } ou en sortir
       *[no] { "" }
    }
say-prevent-outbreaks =
    Aucune éclosion n’a lieu{ $has-city ->
        [yes] { " " }dans { $city }
       *[no] { "" }
    }
say-prevent-chains =
    Aucune éclosion n’en déclenche une autre{ $has-city ->
        [yes] { " " }dans { $city }
       *[no] { "" }
    }
say-prevent-eradication = Aucune maladie n’est jamais éradiquée
say-spends = Chaque carte Propagation ainsi bloquée consomme un marqueur « { $marker } », ou l’une de ses charges.
say-power-recipe =
    { $has-instead ->
        [yes] { say-recipe-instead }
       *[no] { say-recipe-also }
    }
say-recipe-instead =
    { $own ->
        [yes] Vous ne découvrez un remède qu’avec { $cards }, dans { $where }
       *[no] Un remède demande { $cards }, dans { $where }
    }
say-recipe-also =
    { $own ->
        [yes] Vous pouvez aussi découvrir un remède avec { $cards }, dans { $where }
       *[no] Un remède peut aussi être découvert avec { $cards }, dans { $where }
    }
say-recipe-pairs = Deux cartes Ville d’une autre couleur peuvent remplacer une carte.
say-recipe-usual = les cartes habituelles
say-recipe-station = une ville avec une station de recherche
say-recipe-own =
    { $count ->
        [1] une carte
       *[other] { $count } cartes
    } Ville de sa couleur
say-recipe-each-other =
    { $count ->
        [1] une carte
       *[other] { $count } cartes
    } de chaque autre couleur
say-recipe-any =
    { $count ->
        [1] une carte Ville quelconque
       *[other] { $count } cartes Ville quelconques
    }
say-power-steer = Vous pouvez déplacer { $value } par les moyens ordinaires, comme si c’était votre pion
say-power-share =
    Vous pouvez donner la carte { $value-gender ->
        [definite] de { $value }
       *[other] désignant { $value }
    } à un joueur de votre ville, qui peut aussi vous la prendre
say-power-ignore =
    { $own ->
        [yes] Vous pouvez
       *[no] Un joueur peut
    } ignorer les interdictions posées par { $value }
say-power-like = Vous avez les pouvoirs que possède { $value }
say-cubes =
    { $has-color ->
        [yes]
            { $value ->
                [1] un { say-cube-of }
                [all] tous les { say-cubes-of-color }
                [one] { $value } { say-cube-of }
               *[other] { $value } { say-cubes-of-color }
            }
       *[no]
            { $value ->
                [1] un cube
                [all] tous les cubes d’une couleur
                [one] { $value } cube
               *[other] { $value } cubes
            }
    }
say-cube-of =
    { $plain-color ->
        [yes] cube { $color }
       *[no] cube de { $color }
    }
say-cubes-of-color =
    { $plain-color ->
        [yes]
            cubes { $color ->
                [bleu] bleus
                [jaune] jaunes
                [noir] noirs
                [rouge] rouges
                [vert] verts
                [violet] violets
               *[other] { $color }
            }
       *[no] cubes de { $color }
    }
say-effect-add = Ajoutez { say-cubes } dans { $to }{ say-revive }.
say-revive =
    { $has-revive ->
        [yes] , même si la maladie est éradiquée
       *[no] { "" }
    }
say-effect-spread = Envoyez { say-cubes } par chaque liaison depuis { $from }.
say-effect-remove =
    Retirez { say-cubes } { $from-gender ->
        [definite] de
       *[other] dans
    } { $from }.
say-effect-treat =
    Traitez { $has-color ->
        [yes]
            { $color-gender ->
                [masculine] le { $color }
                [vowel] l’{ $color }
               *[other] { $color }
            }
       *[no] une maladie
    } dans { $value }.
say-effect-cure =
    Découvrez le remède contre { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    }.
say-effect-uncure =
    Le remède contre { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    } est perdu.
say-effect-lose-cubes = Sortez définitivement de la réserve { say-cubes }.
say-effect-move =
    { $alone ->
        [yes] Rejoignez { $to }.
       *[no] Déplacez { $value } vers { $to }.
    }
say-effect-build = Construisez une station dans { $value }.
say-effect-demolish = Retirez la station située dans { $value }.
say-markers =
    { $has-count ->
        [yes]
            { $count ->
                [all] tous les marqueurs
                [1] un marqueur
                [one] { $count } marqueur
               *[other] { $count } marqueurs
            }
       *[no] un marqueur
    } « { $value } »
say-effect-mark =
    { $has-city ->
        [yes] Placez { say-markers } sur { $city }.
       *[no]
            { $has-player ->
                [yes] Placez { say-markers } devant { $player }.
               *[no] Ajoutez { say-markers }.
            }
    }
say-effect-unmark =
    { $has-city ->
        [yes]
            Retirez { say-markers } { $city-gender ->
                [definite] de
               *[other] sur
            } { $city }.
       *[no]
            { $has-player ->
                [yes] Retirez { say-markers } devant { $player }.
               *[no] Retirez { say-markers }.
            }
    }
say-effect-discard =
    { $count ->
        [1] Défaussez { $value }.
        [all] Défaussez toute carte qui est { $value }.
       *[other] Défaussez { $count } fois { $value }.
    }
say-effect-give =
    { $to-gender ->
        [indefinite] Donnez { $value } à { $to }.
       *[other] Donnez { $value } ; { $to } reçoit cette carte.
    }
say-effect-take =
    { $has-from ->
        [yes] Prenez { $value }, que choisit { $from } dans sa main.
       *[no] Prenez { $value } dans la défausse Joueur.
    }
say-effect-draw =
    { $keep ->
        [yes]
            { $value ->
                [1] Piochez une carte Joueur, sauf si elle agit dès qu’on la pioche.
               *[other] Piochez { $value } cartes Joueur, en vous arrêtant avant une carte qui agit dès qu’on la pioche.
            }
       *[no]
            { $value ->
                [1] Défaussez la prochaine carte Joueur, sauf si elle agit dès qu’on la pioche.
               *[other] Défaussez les { $value } prochaines cartes Joueur, en vous arrêtant avant une carte qui agit dès qu’on la pioche.
            }
    }
say-effect-end = Annulez { $value } en vigueur, sauf un événement.
say-effect-flip =
    Défaussez la carte du { $value ->
        [bottom] dessous
       *[top] dessus
    } de la pioche Propagation, et repérez sa ville.
say-top-cards =
    Regardez { $value ->
        [1] la première carte
       *[other] les { $value } premières cartes
    } de la pioche { $deck ->
        [player] Joueur
       *[infection] Propagation
    }
say-effect-look =
    { $then ->
        [reorder] { say-top-cards }, puis remettez le tout dans l’ordre que vous voulez.
        [discard-one] { say-top-cards }, puis défaussez-en une sans effet.
       *[keep] { say-top-cards }.
    }
say-effect-set-aside =
    Sortez de la défausse Propagation la carte { $value-gender ->
        [definite] de { $value }
       *[other] désignant { $value }
    }, et mettez-la de côté.
say-effect-put-back =
    Défaussez la carte Propagation { $value-gender ->
        [definite] de { $value }
       *[other] désignant { $value }
    }, si elle a été mise de côté.
say-effect-intensify = Mélangez la défausse Propagation et remettez-la sur la pioche.
say-actions =
    { $value ->
        [1] une action
        [one] { $value } action
       *[other] { $value } actions
    }
say-effect-actions =
    Le joueur actif { $less ->
        [yes] perd
       *[no] gagne
    } { say-actions }.
say-effect-outbreaks =
    { $less ->
        [yes] Reculez
       *[no] Avancez
    } le marqueur d’éclosions de { $value }.
say-effect-lose = L’équipe perd.
say-effect-win = L’équipe gagne.
say-effect-either = Appliquez un de ces effets. { $value }
say-effect-roll = Lancez { $value }. { $results }
say-dice =
    { $count ->
        [1] un dé
       *[other] { $count } dés
    }{ $sides ->
        [6] { "" }
       *[other] { " " }à { $sides } faces
    }
say-result = Sur { $total } : { $effects }
say-effect-if =
    { $has-else ->
        [yes]
            { $last ->
                [yes] Si { $value } : { $then } Sinon : { $else }
               *[no] (Si { $value } : { $then } Sinon : { $else })
            }
       *[no]
            { $last ->
                [yes] Si { $value } : { $then }
               *[no] (Si { $value } : { $then })
            }
    }
say-effect-guarded =
    { $last ->
        [yes] Si { $condition } : { $effect }
       *[no] (Si { $condition } : { $effect })
    }
say-list =
    { $last ->
        [yes] { $do }
       *[no] ({ $do })
    }
say-effect-each =
    Pour { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    } : { say-list }
say-effect-as = Ceci est fait à tour de rôle par { $value } : { say-list }
say-effect-repeat = Faites ceci { $value } fois : { say-list }
say-is =
    { $negated ->
        [yes] n’étant pas
       *[no] étant
    } { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    }
say-most =
    { $negated ->
        [yes] n’ayant pas
       *[no] ayant
    } le plus de { $what-gender ->
        [counted] { $what }
       *[other] marqueurs « { $what } »
    }
say-fewest =
    { $negated ->
        [yes] n’ayant pas
       *[no] ayant
    } le moins de { $what-gender ->
        [counted] { $what }
       *[other] marqueurs « { $what } »
    }
say-of-cubes = cubes{ say-cubes-of }
    .gender = counted
say-of-players = pions
    .gender = counted
say-of-cards = cartes
    .gender = counted
say-of-supply = cubes en réserve
    .gender = counted
say-some-cities =
    { $how ->
        [each] chaque ville { $rule }
        [all] les villes { $rule }
       *[a] une ville { $rule }
    }
say-city-of = la ville occupée par { $value }
    .gender = definite
say-colored =
    { $how ->
        [each]
            chaque ville { $value ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $value }
            }
        [all]
            les villes { $value ->
                [bleu] bleues
                [noir] noires
                [vert] vertes
                [violet] violettes
                [orange] orange
               *[other] { $value }s
            }
       *[a]
            une ville { $value ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $value }
            }
    }
say-cities-here = votre ville
    .gender = definite
say-cities-that-city = cette ville
    .gender = definite
say-cities-card-city = la ville de cette carte
    .gender = definite
say-cities-chosen-city = la ville choisie
    .gender = definite
say-cities-start = la ville de départ
    .gender = definite
say-cities-any =
    { $negated ->
        [yes] hors du plateau
       *[no] du plateau
    }
    .noun =
        { $how ->
            [each] chaque ville
            [all] toutes les villes
           *[a] n’importe quelle ville
        }
say-cities-linked =
    { $negated ->
        [yes] sans liaison
       *[no] en liaison
    } avec la vôtre
    .noun =
        { $how ->
            [each] chaque ville reliée à la vôtre
            [all] les villes reliées à la vôtre
           *[a] une ville reliée à la vôtre
        }
say-cities-station =
    { $negated ->
        [yes] sans station
       *[no] avec une station
    }
say-cities-infected =
    { $negated ->
        [yes] sans cube
       *[no] avec un cube
    }
say-cities-clean =
    { $negated ->
        [yes] avec un cube
       *[no] sans cube
    }
say-cities-flipped =
    dont la carte Propagation { $negated ->
        [yes] n’est pas
       *[no] est
    } défaussée
say-cities-port =
    { $negated ->
        [yes] sans port
       *[no] avec un port
    }
say-cities-linked-to =
    { $negated ->
        [yes] sans liaison
       *[no] en liaison
    } avec { $value }
say-cities-near =
    { $negated ->
        [yes] à plus de { say-links }
       *[no] à { say-links } au plus
    } { $value-gender ->
        [definite] de
       *[other] depuis
    } { $value }
say-links =
    { $within ->
        [one] { $within } liaison
       *[other] { $within } liaisons
    }
say-cities-nearest =
    { $negated ->
        [yes] hormis { $value } au plus près de la vôtre
       *[no] étant { $value }, au plus près de la vôtre
    }
    .noun =
        { $how ->
            [each] chaque ville la plus proche { $rule }
            [all] les villes les plus proches { $rule }
           *[a] la ville la plus proche { $rule }
        }
say-cities-color =
    { $negated ->
        [yes]
            { $named ->
                [yes]
                    n’étant pas de couleur { $value ->
                        [bleu] bleue
                        [noir] noire
                        [vert] verte
                        [violet] violette
                       *[other] { $value }
                    }
               *[no] n’étant pas de { $value }
            }
       *[no] { say-of-color }
    }
say-of-color =
    { $named ->
        [yes]
            de couleur { $value ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $value }
            }
       *[no] de { $value }
    }
say-cities-cubes =
    { $some ->
        [yes]
            { $negated ->
                [yes] sans cube
               *[no] avec un cube
            }{ $has-of ->
                [yes]
                    { " " }{ $of-gender ->
                        [masculine] { $of }
                        [vowel] { $of }
                       *[other] de { $of }
                    }
               *[no] { "" }
            }
       *[no]
            dont le nombre de cubes{ say-cubes-of } { $negated ->
                [yes] ne vaut pas
               *[no] vaut
            } { $value }
    }
say-cubes-of =
    { $has-of ->
        [yes]
            { " " }{ $of-gender ->
                [masculine] { $of }s
                [vowel] { $of }
               *[other] de { $of }
            }
       *[no] { "" }
    }
say-cities-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] sans marqueur
               *[no] avec un marqueur
            } « { $value } »
       *[no]
            dont le niveau « { $value } » { $negated ->
                [yes] ne vaut pas
               *[no] vaut
            } { $count }
    }
say-cities-pawn =
    { $negated ->
        [yes] n’abritant pas
       *[no] abritant
    } { $value }
say-cities-nth-flipped =
    { $negated ->
        [yes] n’ayant pas
       *[no] ayant
    } le rang { $value } dans la défausse Propagation
say-some-colors =
    { $how ->
        [each] chaque maladie { $rule }
       *[a] n’importe quelle maladie { $rule }
    }
say-colors-that-color = cette couleur
say-colors-city-color = la couleur de cette ville
say-colors-card-color = la couleur de cette carte
say-colors-here-color = la couleur de votre ville
say-colors-chosen-color = la couleur choisie
say-colors-strain = la souche
say-colors-any =
    { $negated ->
        [yes] hors jeu
       *[no] en jeu
    }
    .noun =
        { $how ->
            [each] chaque couleur
           *[a] n’importe quelle couleur
        }
say-colors-cured =
    { $negated ->
        [yes] non guérie
       *[no] guérie
    }
say-colors-uncured =
    { $negated ->
        [yes] guérie
       *[no] non guérie
    }
say-colors-eradicated =
    { $negated ->
        [yes] non éradiquée
       *[no] éradiquée
    }
say-colors-of =
    { $negated ->
        [yes] sans la couleur
       *[no] de la couleur
    } que porte { $value }
say-colors-present =
    { $negated ->
        [yes] sans cube
       *[no] avec un cube
    } dans { $value }
say-some-players =
    { $how ->
        [each] chaque joueur { $rule }
       *[a] un joueur { $rule }
    }
    .gender = indefinite
say-other-players =
    { $how ->
        [each] chaque autre joueur { $rule }
       *[a] un autre joueur { $rule }
    }
    .gender = indefinite
say-players-you = vous
    .gender = indefinite
say-players-current = le joueur actif
say-players-next = le joueur suivant
say-players-that-player = ce joueur
    .gender = indefinite
say-players-chosen-player = le joueur choisi
say-players-owner = le joueur qui a joué cette carte
say-players-any =
    { $negated ->
        [yes] hors jeu
       *[no] en jeu
    }
    .noun =
        { $how ->
            [each] chaque joueur
           *[a] n’importe quel joueur
        }
say-players-everyone =
    { $negated ->
        [yes] hors jeu
       *[no] en jeu
    }
    .noun =
        { $how ->
            [each] chaque joueur
           *[a] n’importe quel joueur
        }
say-players-others =
    { $negated ->
        [yes] étant vous-même
       *[no] n’étant pas vous
    }
    .noun =
        { $how ->
            [each] chaque autre joueur
           *[a] un autre joueur
        }
say-players-at =
    { $negated ->
        [yes] ne se trouvant pas
       *[no] se trouvant
    } dans { $value }
say-players-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] sans marqueur
               *[no] avec un marqueur
            } « { $value } »
       *[no] { say-cities-marker }
    }
say-cards-any = une carte
say-cards-city-card = une carte Ville
say-cards-event = une carte Événement
say-cards-that-card = cette carte
say-cards-of =
    la carte { $value-gender ->
        [definite] de { $value }
       *[other] désignant { $value }
    }
say-cards-colored =
    { $plain ->
        [yes]
            une carte Ville { $value ->
                [bleu] bleue
                [noir] noire
                [vert] verte
                [violet] violette
               *[other] { $value }
            }
       *[no] une carte Ville de { $value }
    }
say-range =
    { $how ->
        [or-more] { $least } ou plus
        [up-to] { $most } ou moins
        [between] { $least } à { $most }
       *[exactly] { $least }
    }
say-amount =
    { $value ->
        [all] tout
       *[other] { $value }
    }
say-amount-if = { $then } si { $condition }, sinon { $otherwise }
say-amount-count =
    { $how ->
        [times] { $times } fois { $value }
        [plus] { $value } plus { $plus }
        [times-plus] { $times } fois { $value }, plus { $plus }
       *[plain] { $value }
    }
say-amount-inline = ({ $value })
say-unknown = { $letter } vaut { $value }.
say-count-cubes = le nombre de cubes
say-count-cities = le nombre de villes
say-count-stations = le nombre de stations
say-count-players = le nombre de joueurs
say-count-cards =
    { $own ->
        [yes] le nombre de cartes de votre main
       *[no] le nombre de cartes en main
    }
say-count-supply = la réserve de cubes
say-count-cures = le nombre de remèdes
say-count-outbreaks = le nombre d’éclosions
say-count-epidemics = le nombre d’Épidémies déjà sorties
say-count-rate = la vitesse de propagation
say-count-actions = le nombre d’actions restantes
say-count-turn = le numéro de ce tour
say-count-deck = la taille de la pioche Joueur
say-count-marker = le nombre de marqueurs « { $marker } »
say-counted-of =
    pour { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    }
say-counted-in = dans { $value }
say-counted-who = pour { $value }
say-condition-here = vous êtes dans { $value }
say-condition-city = cette ville est { $value }
say-condition-color =
    cette maladie est { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    }
say-condition-player = ce joueur est { $value }
say-condition-you =
    { $negated ->
        [yes] vous n’êtes pas
       *[no] vous êtes
    } { $value }
say-condition-card =
    cette carte { $negated ->
        [yes] n’est pas
       *[no] est
    } { $value }
say-condition-holds =
    { $negated ->
        [yes] vous n’avez pas
       *[no] vous avez
    } en main { $value }
say-condition-cured =
    { $negated ->
        [yes] aucun remède n’est
       *[no] un remède est
    } découvert contre { $value-gender ->
        [masculine] le { $value }
        [vowel] l’{ $value }
       *[other] { $value }
    }
say-condition-playing =
    l’équipe { $negated ->
        [yes] ne comprend pas
       *[no] comprend
    } { $value }
say-condition-option =
    la partie se joue { $negated ->
        [yes] sans
       *[no] avec
    } l’option « { $value } »
say-condition-phase =
    { $negated ->
        [yes] le tour n’en est pas
       *[no] le tour en est
    } { say-phase }
say-phase =
    { $value ->
        [draw] à la pioche
        [before-infect] à l’instant qui précède la propagation
        [infect] à la propagation
       *[actions] aux actions
    }
say-condition-count =
    { $value } { $negated ->
        [yes] ne vaut pas
       *[no] vaut
    } { $is }

## The names of cities and diseases, and the texts of the shipped packs

written-the-world = Le monde
written-algiers = Alger
written-atlanta = Atlanta
written-baghdad = Bagdad
written-bangkok = Bangkok
written-beijing = Pékin
written-bogota = Bogota
written-buenos-aires = Buenos Aires
written-cairo = Le Caire
written-chennai = Chennai
written-chicago = Chicago
written-delhi = Delhi
written-essen = Essen
written-ho-chi-minh-city = Hô Chi Minh-Ville
written-hong-kong = Hong Kong
written-istanbul = Istanbul
written-jakarta = Jakarta
written-johannesburg = Johannesburg
written-karachi = Karachi
written-khartoum = Khartoum
written-kinshasa = Kinshasa
written-kolkata = Calcutta
written-lagos = Lagos
written-lima = Lima
written-london = Londres
written-los-angeles = Los Angeles
written-madrid = Madrid
written-manila = Manille
written-mexico-city = Mexico
written-miami = Miami
written-milan = Milan
written-montreal = Montréal
written-moscow = Moscou
written-mumbai = Mumbai
written-new-york = New York
written-osaka = Osaka
written-paris = Paris
written-riyadh = Riyad
written-san-francisco = San Francisco
written-santiago = Santiago
written-sao-paulo = São Paulo
written-seoul = Séoul
written-shanghai = Shanghai
written-st-petersburg = Saint-Pétersbourg
written-sydney = Sydney
written-taipei = Taipei
written-tehran = Téhéran
written-tokyo = Tokyo
written-washington = Washington
written-quarantine-markers-63-is-no-limit = Marqueurs Quarantaine (63 = sans limite)
written-actions-a-quarantine-0-is-the-turn = Actions par quarantaine (0 = tout le tour)
written-purple-cubes-on-a-roll-of-2 = Cubes violets sur un 2
written-purple-cubes-on-a-roll-of-3 = Cubes violets sur un 3
written-purple-cubes-on-a-roll-of-11 = Cubes violets sur un 11
written-purple-cubes-on-a-roll-of-12 = Cubes violets sur un 12
written-introductory = Initiation
written-standard = Normale
written-original = Originale
written-heroic = Héroïque
written-contagious-purple = Violet contagieux
written-an-incurable-purple-disease-spreads-by-dice-and-you-may-seal-cities-off = Une maladie violette incurable se répand aux dés, et vous pouvez isoler des villes.
written-quarantine = Quarantaine
written-purple-may-remain = Le violet peut rester
written-four-cures-win-even-with-purple-on-the-board = Quatre remèdes suffisent pour gagner, même avec du violet sur le plateau.
written-no-quarantines = Sans quarantaine
written-no-city-can-be-sealed = Aucune ville ne peut être isolée.
written-while-a-city-is-sealed-only-the-medic-enters-or-leaves-it = Tant qu’une ville est isolée, seul le Médecin y entre ou en sort.
written-a-quarantine-keeps-color-out-of-city =
    Une quarantaine protège { $city } contre la maladie { $color ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $color }
    }.
written-a-quarantine-prevents-an-outbreak-of-color-in-city =
    Une quarantaine empêche une éclosion de la maladie { $color ->
        [bleu] bleue
        [noir] noire
        [vert] verte
        [violet] violette
       *[other] { $color }
    } sur { $city }.
written-you-can-seal-your-own-city-or-a-linked-one-if-it-is-open-and-a-marker-is-left = Vous pouvez isoler votre ville ou une ville reliée, si elle est ouverte et qu’il reste un marqueur.
written-seal-city-off = Isoler { $city }
written-you-seals-city-off = { $you } isole { $city }.
written-lift-quarantine = Lever la quarantaine
written-only-a-sealed-city-s-quarantine-can-be-lifted = On ne peut lever que la quarantaine d’une ville isolée.
written-lift-the-quarantine-of-city = Lever la quarantaine sur { $city }
written-you-lifts-the-quarantine-of-city = { $you } lève la quarantaine sur { $city }.
written-roll-for-purple = Lancer les dés du violet
written-spread = Répandre
written-let-purple-spread-to-city = Laisser le violet gagner { $city }
written-you-lets-purple-spread-to-city = { $you } laisse le violet gagner { $city }.
written-roll-the-dice = Lancer les dés
written-iberia = Iberia
written-a-coruna = La Corogne
written-albacete = Albacete
written-albufeira = Albufeira
written-alicante = Alicante
written-almeria = Almería
written-andorra-la-vella = Andorre-la-Vieille
written-badajoz = Badajoz
written-barcelona = Barcelone
written-bilbao = Bilbao
written-braga = Braga
written-burgos = Burgos
written-caceres = Cáceres
written-cadiz = Cadix
written-cartagena = Carthagène
written-ciudad-real = Ciudad Real
written-coimbra = Coimbra
written-cordoba = Cordoue
written-cuenca = Cuenca
written-evora = Évora
written-gibraltar = Gibraltar
written-gijon = Gijón
written-girona = Gérone
written-granada = Grenade
written-huelva = Huelva
written-huesca = Huesca
written-jaen = Jaén
written-leon = León
written-lisboa = Lisbonne
written-malaga = Malaga
written-ourense = Ourense
written-palma-de-mallorca = Palma de Majorque
written-pamplona = Pampelune
written-porto = Porto
written-salamanca = Salamanque
written-san-sebastian = Saint-Sébastien
written-santander = Santander
written-santiago-de-compostela = Compostelle
written-sevilla = Séville
written-soria = Soria
written-tarragona = Tarragone
written-teruel = Teruel
written-toledo = Tolède
written-valencia = Valence
written-valladolid = Valladolid
written-vigo = Vigo
written-vitoria = Vitoria
written-zaragoza = Saragosse
written-cholera = Choléra
written-typhus = Typhus
written-yellow-fever = Fièvre jaune
written-malaria = Malaria
written-in-the-lab = In vitro
written-four-roles-three-events-two-more-virulent-strain-cards-and-worldwide-panic = Quatre rôles, trois événements, deux cartes Souche virulente de plus, et Panique mondiale.
written-worldwide-panic = Panique mondiale
written-mutation-with-purple-on-the-board-from-the-start-and-harder-to-cure = La Mutation, avec un violet présent dès le départ et plus difficile à guérir.
written-field-director = Directeur de terrain
    .gender = masculine
written-treat-nearby = Traiter à côté
written-direct-a-pawn = Diriger un pion
written-send-player-to-city = Envoyer { $player } vers { $city }
written-you-sends-player-to-city = { $you } envoie { $player } vers { $city }.
written-local-liaison = Agent de liaison
    .gender = vowel
written-liaise = Transmettre
written-give-card-to-player = Donner { $card } à { $player }
written-you-offers-card-to-player = { $you } propose { $card } à { $player }.
written-pilot = Pilote
    .gender = masculine
written-airhop = Saut de puce
written-virologist = Virologue
    .gender = feminine
written-inoculate = Inoculer
written-infection-zone-ban = Zone infectée interdite
written-improved-sanitation = Hygiène renforcée
written-sequencing-breakthrough = Percée du séquençage
written-highly-contagious = Très contagieuse
written-resistant-to-treatment = Résistante au traitement
written-northern-seas = Mers du Nord
written-aberdeen = Aberdeen
written-amsterdam = Amsterdam
written-bergen = Bergen
written-berlin = Berlin
written-copenhagen = Copenhague
written-dublin = Dublin
written-frankfurt = Francfort
written-gdansk = Gdańsk
written-glasgow = Glasgow
written-hamburg = Hambourg
written-helsinki = Helsinki
written-manchester = Manchester
written-oslo = Oslo
written-plymouth = Plymouth
written-prague = Prague
written-rennes = Rennes
written-reykjavik = Reykjavik
written-riga = Riga
written-stavanger = Stavanger
written-stockholm = Stockholm
written-torshavn = Tórshavn
written-warsaw = Varsovie
written-a-short-game-on-24-cities-around-the-north-sea-and-the-baltic-with-three-diseases = Une partie courte sur 24 villes autour de la mer du Nord et de la Baltique, avec trois maladies.
written-state-of-emergency = État d’urgence
written-three-roles-and-three-events-with-quarantine-markers-and-emergency-events-as-challenges = Trois rôles et trois événements, avec les défis Marqueurs Quarantaine et Situations d’urgence.
written-quarantine-markers = Marqueurs Quarantaine
written-markers-that-each-stop-two-infections-with-the-colonel-and-local-initiative = Des marqueurs qui bloquent chacun deux infections, avec le Colonel et Initiative locale.
written-quarantine-marker = Zone de quarantaine
written-emergency-events = Situations d’urgence
written-a-mishap-lies-in-each-epidemic-s-pile-there-are-six-and-so-at-most-six-epidemics = Un coup dur se cache dans la pile de chaque Épidémie. Il y en a six, et donc six Épidémies au plus.
written-first-responder = Secouriste
    .gender = masculine
written-respond = Intervenir
written-go-to-the-station-in-city = Rejoindre { $city } et sa station
written-you-goes-to-the-station-in-city = { $you } rejoint { $city } et sa station.
written-gene-splicer = Généticienne
    .gender = feminine
written-pharmacist = Pharmacien
    .gender = masculine
written-prescribe = Prescrire
written-dispense = Distribuer
written-resource-planning = Gestion des ressources
written-advance-team = Équipe avancée
written-infection-rumor = Rumeur d’infection
written-colonel = Colonel
    .gender = masculine
written-order-a-quarantine = Ordonner une quarantaine
written-local-initiative = Initiative locale
written-impose-a-quarantine = Imposer une quarantaine
written-cdc-planes-grounded = Avions cloués au sol
written-limited-options = Choix restreints
written-patient-zero = Patient zéro
written-containment-failure = Échec du confinement
written-widespread-panic = Panique générale
written-disease-hot-spot = Foyer d’infection

## The page

app-name = Four Cures
app-cannot-start = Four Cures ne peut pas démarrer
app-no-such-page = Page introuvable
    .advice = Vérifiez l’adresse, ou redemandez le lien.
app-not-loaded = Cette page ne s’est pas chargée
    .advice = La connexion a été coupée, ou le serveur a été mis à jour. Rechargez pour réessayer.
app-server-unreachable = Le serveur est injoignable. Tourne-t-il encore ?
app-server-status = Le serveur a répondu { $status }.
language-name = Français
language-switch = Langue
language-origin = L’espagnol, l’allemand et le français ont été traduits par un modèle d’IA.
connection-no-table = Cette table n’existe pas.
connection-dropped = La connexion a été coupée : votre envoi n’est peut-être pas arrivé.
connection-overtaken = La partie a avancé pendant la coupure, et votre coup n’a pas été joué. Regardez de nouveau.
ui-product = Four Cures
ui-window-title = { $title } · Four Cures
ui-home = Four Cures : accueil
ui-go-home = Aller à l’accueil
ui-close = Fermer
ui-hidden-card = Une carte cachée
ui-die = Un dé qui indique { $value }
plans-list = Plans
plans-reasons = Raisons
plans-chance-caption = de victoire
plans-city = Fait partie du plan
rules-part = Section
rules-ruleset = Version
rules-basics = Bases
rules-roles = Rôles
rules-cards = Cartes
rules-options = Options
rules-keys = Touches
rules-at-this-table = À cette table
rules-all-options = Défis et règles maison
rules-keyboard = Le clavier
rules-events = Événements
rules-threats = Menaces
rules-in-play = Dans cette partie

## The start page and set-up

start-pitch = Quatre maladies se répandent, et votre équipe gagne ou perd d’un bloc. Jouez en solo, entre amis ou aux côtés d’un bot.
start-play = Jouer
start-friends = Jouer entre amis
start-set-up = Préparer une partie
start-learn = Apprendre en jouant
start-open = Ouvrir une sauvegarde ou une position
start-link = Ouvrir un lien
    .field = Collez une invitation ou un lien personnel
    .open = Ouvrir
    .unknown = Ce lien ne mène pas à une table.
start-rules = Règles
start-advice = Conseils pour une partie physique
start-trademark = Un projet de fans non officiel. Pandemic est une marque de son propriétaire, qui n’y prend aucune part.
start-notice-read = Masquer cet avis
start-file-too-large = { $name } dépasse 1 Mo : ce n’est donc ni une sauvegarde ni une position.
start-file-empty = Le fichier { $name } est vide.
start-waiting = On vous attend
start-resume = Reprendre
start-finished = Terminées
start-game-packs = { $rules } avec { $packs }
start-game = { $rules } · { $difficulty }
    .damaged = Une partie endommagée
start-standing =
    .won = Gagnée
    .lost = Perdue
    .your-turn = À vous
    .seat-lost = Votre place a été cédée
    .open-seat = Une place est libre
start-teammate = { $name }, { $role }
start-played = { $date }, { $time }
start-progress =
    { $when } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } · { $cures ->
        [one] { $cures } remède
       *[other] { $cures } remèdes
    } · { $outbreaks ->
        [one] { $outbreaks } éclosion
       *[other] { $outbreaks } éclosions
    }
    .damaged = { $when } · Impossible de l’ouvrir
start-remove = Retirer
    .named = Retirer { $name }
    .question = Retirer cette partie ?
    .text = Vous abandonnez vos places. Si personne d’autre n’y joue, la partie est supprimée pour de bon.
    .damaged = Elle quitte votre liste. Ce qu’il en reste demeure dans la base de données du serveur.
    .confirm = La retirer
setup-title = Préparer une partie
    .tab = Nouvelle partie · Four Cures
setup-back = Retour à l’accueil
setup-ruleset = Version
setup-players = Joueurs
setup-difficulty = Difficulté
    .epidemics =
        Difficulté : { $count ->
            [one] { $count } Épidémie
           *[other] { $count } Épidémies
        }
setup-start = Lancer la partie
setup-deal = Une donne partagée
    .text = { $rules }, { $difficulty } : les mêmes cartes, dans le même ordre, que dans la partie d’origine.
    .number = { $value } au lieu de { $usual }.
setup-seat-name = Nom du joueur { $number }
    .placeholder =
        { $player ->
            [you] Joueur { $number }
            [open] Joueur { $number }
           *[bot] Bot { $number }
        }
setup-seat-player = Qui joue à la place { $number }
    .you = Sur cet écran
    .open = Un ami, par lien
    .strong = Bot fort
    .quick = Bot rapide
    .random = Bot aléatoire
setup-seat-role = Rôle du joueur { $number }
    .random = Rôle au hasard
setup-challenges = Défis et variantes
setup-house-rules = Règles maison
    .on =
        { $count ->
            [one] { $count } active
           *[other] { $count } actives
        }
setup-preset = Préréglage { $name }
setup-numbers = Valeurs, graine et annulation
    .changed =
        { $count ->
            [one] { $count } modif.
           *[other] { $count } modifs
        }
setup-epidemics = Épidémies
setup-seed = Graine
    .placeholder = Au hasard
setup-deep-undo = Annuler même après une carte révélée
    .text = Son usage est signalé dans le résultat.
setup-out-of-range = « { $name } » doit être un nombre entier de { $min } à { $max }.
setup-seed-not-digits = « Graine » n’accepte que des chiffres. Laissez le champ vide pour une donne au hasard.
setup-seed-too-large = « Graine » est trop grande. Tout nombre d’au plus 19 chiffres convient.
setup-packs = Packs
setup-pack-needs = Se joue avec { $rules }.
setup-pack-file = Ajouter un fichier de pack
    .about = Ou déposez-le ici. Vos amis le reçoivent avec l’invitation.
    .reading = Lecture du fichier…
setup-pack-forget = Retirer { $name }
setup-pack-problems =
    { $name } a { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
    .line = Ligne { $line }
    .dismiss = Masquer les problèmes
setup-dials = Les valeurs du pack

## The table

table-opening = Installation de la table…
table-cannot-open = Impossible d’ouvrir cette table
table-reconnecting = Reconnexion…
table-not-now = Ce n’est pas possible maintenant.
table-quote = « { $text } »
table-dock = À vous de jouer
table-prompt =
    .actions = Choisissez une ville allumée, une action ou une carte
    .route = Comment rejoindre { $city } ?
    .pause = Événement possible pour { $names }. Ensuite : { $next }
    .waiting = On attend { $names }
    .bots-paused = Les bots sont en pause
    .hand-over = Passez l’écran à { $name }
table-actions-left =
    Encore { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
table-back = Retour
table-skip = Passer
table-see-result = Voir le résultat
table-step = Un pas
    .title = Avancer d’une étape, puis refaire une pause
table-run-on = Dérouler
    .title = Jouer la fin de ce tour
table-i-am = Je suis { $name }
table-pause-bots = Bots en pause
table-resume-bots = Relancer les bots
table-actions = Actions
table-travel = Voyager
    .title = Voyager : choisir un moyen
table-events = Événements
    .title = Jouer un événement
table-owned-control = { $control }, pour { $name }
table-pawn = Le pion à déplacer
    .move = Déplacer { $name }, pion { $number }
    .hint = Déplacer ce pion
table-hand = Main : { $name }
table-turning =
    .draw = Pioche
    .flip = Infecte
    .dice = Lance
table-card = { $name } : { $text }
table-card-off = { $name } : { $text } { $why }
table-card-unused = Aucune action ne peut utiliser la carte { $name } pour l’instant.
table-in-city = Sur { $city }
table-barred = { $city } est hors d’atteinte. { $why }
table-out-of-reach = { $city } est hors d’atteinte à ce tour.
table-route-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
table-route-spends =
    { $spent ->
        [0] Garder vos cartes
       *[other] Dépenser { $cards }
    }
table-route-cost =
    { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }, { $spent ->
        [0] sans carte
       *[other] dépense { $cards }
    }
table-ask =
    { $kind ->
        [city]
            { $name ->
                [from] Choisissez la ville d’origine
                [to] Choisissez la destination
                [then] Choisissez la ville suivante, ou arrêtez-vous là
               *[any] Choisissez une ville sur le plateau
            }
        [seat]
            { $name ->
                [pawn] Choisissez un pion
                [passenger] Emmener quelqu’un ?
                [sender] Choisissez qui donne
                [receiver] Choisissez qui reçoit
                [other] Choisissez l’autre joueur
               *[any] Choisissez un joueur
            }
        [card]
            { $name ->
                [discarded] Choisissez une carte de la défausse
               *[any] Choisissez une carte
            }
        [region] Choisissez une région sur le plateau
        [link] Choisissez une liaison sur le plateau
        [cards] Cochez les cartes à utiliser
        [color] Choisissez une maladie
        [number] Choisissez un nombre
        [role] Choisissez un rôle
        [event] Choisissez un événement
        [verb] Choisissez un coup
       *[any] Faites un choix
    }
table-answered = Jusqu’ici : { $answers }
table-ask-first-side = Choisissez l’un des deux joueurs
table-ask-side-card = Choisissez la carte que donne { $name }
table-ask-confirm = Confirmer ?
table-ask-rescue = La jouer, ou la défausser ?
table-play-event = Jouer { $card }
table-marked =
    { $count ->
        [one] { $count } cochée
       *[other] { $count } cochées
    }
    .use =
        Utiliser { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        }
table-list = Ou choisir dans une liste
    .placeholder = Ou choisir dans une liste…
    .choose = Choisir
table-banner =
    .epidemic = Épidémie
    .intensify = Intensification
    .outbreak = Éclosion
    .overrun = Submergé
    .cure = Découverte
    .eradicated = Éradication
    .strain = Souche virulente
table-recap =
    .draw = Pioché
    .flip = Infecté
    .dice = Dés : { $dice }
table-lasting = Effets durables
    .count =
        { $count ->
            [one] { $count } effet durable
           *[other] { $count } effets durables
        }
table-epidemic-odds = Épidémie à la prochaine pioche : { $chance }
    .title = Voir les couches de la pioche Propagation
table-foreseen =
    .infection-cards = Prochaines cartes Propagation : { $cards }
    .player-cards = Prochaines cartes Joueur : { $cards }
table-tools = Outils
table-undo = Annuler
    .title = Annuler (U)
table-hint = Conseil
    .title = Les meilleurs plans pour ce tour (H)
    .not-now = Un conseil n’est possible que si la partie vous attend.
    .heading = Plans pour ce tour
    .close = Fermer le conseil
    .clear = Retirer le plan du plateau
    .thinking = Réflexion en cours…
    .nothing = Il n’y a rien à décider pour l’instant.
    .outdated = Date d’avant le dernier coup.
    .again = Redemander
table-odds = Risques
    .title = Le risque de chaque ville (O)
table-rules = Règles
    .title = Règles (?)
table-menu = Menu
    .heading = Cette table
    .seats = Places et partage
    .save = Télécharger une sauvegarde
    .no-save = Une sauvegarde montre les cartes cachées : avec d’autres à la table, elle n’est disponible qu’en fin de partie.
    .replay = Revoir
    .home = Accueil
    .animation = Animation
    .wait = Faire une pause si je peux jouer un événement
    .pace = Rythme des bots
    .deep-undo = Permettre d’annuler après une carte révélée (signalé dans le résultat)
    .consent = Demander avant de toucher au pion ou aux cartes d’autrui
table-speed =
    .off = Sans
    .slow = Lent
    .normal = Normal
    .fast = Rapide
    .instant = Immédiat
table-rewind = Annuler après une révélation ?
    .warning = Vous avez vu des cartes ou des dés depuis ce coup. Le résultat indiquera que cette partie est revenue en arrière.
    .confirm = Annuler quand même
table-team = Équipe
table-teammate =
    .bot = Bot
    .away = Absent
    .cards =
        { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        } sur { $limit } au plus
    .hidden =
        { $count ->
            [one] { $count } carte cachée
           *[other] { $count } cartes cachées
        }
    .look = Voir
    .hide = Cacher
table-log = Journal
    .earlier = Joué sous d’anciennes règles : { $moves }.
    .set-up = La mise en place
    .position = La partie commence à partir d’une position.
table-chat = Chat
    .unread = Nouveaux messages
table-player-cards = Cartes Joueur
    .deck =
        La pioche compte { $cards ->
            [one] { $cards } carte
           *[other] { $cards } cartes
        } : de quoi jouer encore { $turns ->
            [one] { $turns } tour
           *[other] { $turns } tours
        }.
    .epidemics =
        { $count ->
            [one] Épidémie piochée
           *[other] Épidémies piochées
        } : { $drawn } sur { $count }.
table-infection-cards = Cartes Propagation
    .rate = Chaque tour en révèle { $rate }. Au fil des Épidémies, la vitesse vaut { $track }.
    .deck =
        La pioche compte { $cards ->
            [one] { $cards } carte
           *[other] { $cards } cartes
        }.
table-pile =
    .order = La pioche, en partant du dessus
    .cards =
        { $count ->
            [one] { $count } carte
           *[other] { $count } cartes
        }
    .epidemics =
        { $count ->
            [0] sans danger
            [one] { $count } Épidémie
           *[other] { $count } Épidémies
        }
    .top = Cartes connues sur le dessus
    .discard = Défausse, la plus récente d’abord ({ $count })
    .removed = Hors jeu
    .unseen = Pas encore vues
    .empty = Vide
table-layer =
    .only =
        Dans la pioche{ $count ->
            [one] { "" }
           *[other]  : ces { $count } cartes, dans un ordre inconnu
        }
    .top =
        Dessus de la pioche{ $count ->
            [one] { "" }
           *[other]  : ces { $count } cartes, dans un ordre inconnu
        }
    .lower =
        Ensuite{ $count ->
            [one] { "" }
           *[other]  : ces { $count } cartes, dans un ordre inconnu
        }
table-end = Le résultat
    .title =
        { $result ->
            [won] Vous avez gagné
            [lost-outbreaks] Trop d’éclosions
            [lost-cubes] La maladie l’emporte
            [lost-cards] Temps écoulé
            [lost-by-rule] Vous avez perdu
           *[other] La partie est terminée
        }
    .seed = Graine { $seed }
    .disease =
        { $disease } : { $cured ->
            [yes] remède découvert
           *[no] pas de remède
        }
    .turns = Tours
    .outbreaks = Éclosions
    .epidemics = Épidémies
    .cards = Cartes restantes
    .new = Nouvelle partie
    .review = Ce qui a pesé
    .retry = Rejouer la donne
    .save = Enregistrer
table-key-tab = Atteindre et activer n’importe quel élément
    .keys = Tab, Entrée
table-key-map = Aller au plateau, où les flèches ou une initiale passent de ville en ville
    .keys = M
table-key-digits = Activer cette action, en comptant depuis la gauche
    .keys = 1 à 9
table-key-space = Piocher, continuer ou passer une animation
    .keys = Espace
table-key-escape = Revenir d’une étape, ou passer une animation
    .keys = Échap
table-key-undo = Annuler
    .keys = U ou Ctrl+Z
table-key-hint = Conseil
    .keys = H
table-key-odds = Risques
    .keys = O
table-key-rules = Règles
    .keys = ?
table-key-ping = Montrer aux autres la ville survolée ou sélectionnée
    .keys = !
trackers-name = Compteurs
trackers-home = Accueil
trackers-disease =
    { $disease } : { $progress ->
        [eradicated] maladie éradiquée
        [incurable] maladie incurable
        [found]
            { $verb ->
                [research] maladie étudiée
               *[cure] remède découvert
            }
       *[open]
            { $verb ->
                [research] maladie à étudier
               *[cure] remède à découvrir
            }
    }, { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    } en réserve.
    .marked = { $disease } ({ $pieces })
    .found =
        { $progress ->
            [eradicated] Éradiquée
           *[found]
                { $verb ->
                    [research] Étudiée
                   *[cure] Guérie
                }
        }
trackers-difficulty =
    { $count ->
        [one] { $count } Épidémie
       *[other] { $count } Épidémies
    }
trackers-outbreaks = Éclosions
trackers-rate = Propagation
trackers-turns-left = Tours restants
trackers-epidemics = { $drawn }/{ $total } Épidémies
trackers-discarded =
    { $count ->
        [one] { $count } défaussée
       *[other] { $count } défaussées
    }
trackers-last-discard = Dernière défaussée : { $card }
trackers-team = Équipe
trackers-mark = { $piece } : { $disease }
trackers-track = { $name } : { $count }
    .limited = { $name } : { $count } sur { $most }
trackers-supply = { $name } : encore { $count }

## The map

map-name = Plateau : { $board }
map-keys = Flèches ou initiale : lieu suivant · Entrée : choisir · Échap : sortir · + − 0 : zoom · Maj et flèches : faire défiler
map-show-all = Voir tout le plateau
    .title = Voir tout le plateau (0)
map-zoom-out = Zoom arrière
    .title = Zoom arrière (−)
map-zoom-in = Zoom avant
    .title = Zoom avant (+)
map-color =
    { $color ->
        [blue] bleu
        [yellow] jaune
        [black] noir
        [red] rouge
        [green] vert
        [orange] orange
       *[purple] violet
    }
map-cubes =
    { $count ->
        [one] { $count } cube { $disease }
       *[other]
            { $count } cubes { $disease ->
                [bleu] bleus
                [jaune] jaunes
                [noir] noirs
                [rouge] rouges
                [vert] verts
                [violet] violets
               *[other] { $disease }
            }
    }
map-pieces =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
map-piece-of-color = { $name } ({ $disease })
map-port = Port
map-player = Joueur { $number }
map-pawn = Pion : { $player }
map-pawn-in = Sur { $city }
map-pawn-here = { $player } est ici
map-region = Région entre { $cities }
map-link = Liaison entre { $a } et { $b }
map-can-be-picked = Choix possible
map-infection-chance = { $chance } de risque d’infection
map-outbreak-chance = { $chance } de risque d’éclosion
map-outbreak = Éclosion
map-overrun = Submergé
map-stopped = Bloqué
map-pacific = Océan Pacifique
map-atlantic = Océan Atlantique
map-indian = Océan Indien
map-iberia-atlantic = Océano Atlántico
map-iberia-mediterranean = Mar Mediterráneo
map-iberia-france = Francia
map-iberia-title = Península Ibérica
map-north = N

## The guided game

guide-card = Guide
    .progress = Leçons terminées
    .next = Suivant
    .previous = Relire la page précédente
    .hide = Masquer le guide
    .return = Retour à la leçon
guide-strayed = Le guide pensait à un autre coup. Continuez à votre guise, avec l’aide de Conseil, ou laissez-le annuler vos coups.
    .title = À votre façon
guide-goal = Vous reprenez une équipe de deux à mi-parcours : le jaune et le noir sont guéris. Trouvez les remèdes bleu et rouge, et vous gagnez.
    .title = Guérir les quatre maladies
guide-actions = Le Médecin, pion 1, commence. Suivre une ligne coûte une action. Les cubes sont la maladie, et Chicago en a trois.
    .title = Quatre actions par tour
    .task = Choisissez Chicago sur le plateau.
guide-treat = Traiter retire un cube de votre ville. Chaque rôle a un pouvoir, et celui du Médecin est de les retirer tous.
    .title = Soigner les malades
    .task = Appuyez sur Traiter.
guide-cards = Un remède demande cinq cartes d’une couleur. Quatre suffisent à la Scientifique, qui en a trois bleues. Le Médecin a la quatrième.
    .title = Des cartes pour un remède
    .task = Retournez à Atlanta.
guide-share = Deux joueurs dans la même ville peuvent se passer la carte de cette ville, et aucune autre.
    .title = Partager son savoir
    .task = Appuyez sur Donner pour céder Atlanta.
guide-draw = Après vos actions, vous piochez. Une main a sept cartes au plus. La pioche est aussi votre sablier : si elle s’épuise, vous perdez.
    .title = Piocher deux cartes
    .task = Piochez.
guide-infect = Deux cartes Propagation mettent chacune un cube sur leur ville. La table fait d’abord une pause, car vous avez pioché un événement. Gardez-le.
    .title = Puis les maladies se propagent
    .task = Appuyez sur Dérouler.
guide-cure = La Scientifique a quatre cartes bleues. Les remèdes se découvrent dans une station de recherche, et Atlanta en a une.
    .title = Votre premier remède
    .task = Appuyez sur Remède, et confirmez.
guide-trip = Un clic suffit pour tout un trajet. La carte Tokyo vous y mènerait d’un vol, mais il vous la faut pour le remède rouge.
    .title = Il ne reste que le rouge
    .task = Choisissez Tokyo, et gardez vos cartes.
guide-deck = Il manque une carte rouge à la Scientifique. Mais des Épidémies sont réparties dans la même pioche.
    .title = Toute carte n’est pas un cadeau
    .task = Piochez.
guide-epidemic = Une nouvelle ville, Jakarta, a reçu trois cubes. La vitesse de propagation a avancé : plus tard, chaque tour frappera plus de villes.
    .title = Une Épidémie
guide-intensify = Les cartes Propagation déjà sorties sont mélangées et remises dessus. Les villes déjà touchées vont l’être encore : surveillez celles à trois cubes.
    .title = Encore les mêmes villes
    .task = Appuyez sur Dérouler.
guide-outbreak = Paris n’avait pas de place pour un quatrième cube : chaque voisine en a reçu un. On perd à la huitième éclosion, ou à court de cubes d’une couleur.
    .title = Une éclosion
guide-events = Ils ne coûtent aucune action, même pendant le tour d’un autre. La Scientifique a quatre cartes rouges : il ne lui manque qu’une station.
    .title = Les événements sont gratuits
    .task = Appuyez sur la carte Subvention publique, puis sur Tokyo.
guide-fly = Dépensez la carte d’une ville pour y voler, ou celle de votre ville pour voler n’importe où. Les derniers cubes jaunes sont à Lima.
    .title = Prendre l’avion
    .task = Choisissez Lima, et dépensez sa carte.
guide-eradicate = Le Médecin chasse une maladie guérie rien qu’en arrivant. Sans plus aucun cube, elle ne revient jamais. C’est utile, mais le remède suffit.
    .title = Le jaune est éradiqué
    .task = Continuez jusqu’à Bogota.
guide-build = Sans événement, une station de recherche coûte une action et la carte de la ville où vous êtes.
    .title = Construire une station
    .task = Appuyez sur Construire, et confirmez.
guide-shuttle = Aller d’une station à une autre coûte une action, et aucune carte.
    .title = Les stations sont reliées
    .task = Choisissez Tokyo.
guide-rhythm = Quatre actions, deux cartes, puis la propagation. Dans vos parties, Conseil propose un tour, Risques montre les dangers et Annuler répare une erreur.
    .title = Vous avez le rythme
    .task = Piochez.
guide-win = La Scientifique est dans une station avec quatre cartes rouges. Peu importent les cubes qui restent sur le plateau.
    .title = À vous la victoire
    .task = Découvrez le dernier remède.

## The cardboard advisor, and following a cardboard game on the page

editor-title = Conseils sur table
editor-opening = Installation du plateau
editor-cannot-open = Impossible d’ouvrir l’éditeur
editor-undo = Annuler
editor-clear = Vider
editor-open = Ouvrir
editor-download = Exporter
editor-advise = Voir les meilleurs plans
editor-back = Retour à la position
editor-play-on = Continuer
    .title = Jouer cette position à une table
editor-problems =
    Cette position a { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    } :
editor-warnings =
    { $count ->
        [one] Un compte ne tombe pas juste
       *[other] { $count } comptes ne tombent pas juste
    }
editor-unchecked = Le serveur ne répond pas : cette position n’est pas encore vérifiée. Nouvel essai…
editor-bad-file = Impossible d’ouvrir ce fichier
editor-closed-hands = Cette partie a des mains cachées, qui ne peuvent pas être montrées ici.
editor-mid-turn = Cette partie n’attendait pas une action. Vérifiez à qui est le tour.
editor-secret-events = Ses événements non piochés sont secrets : d’autres les remplacent.
editor-advice = Conseils
editor-plans = Plans : { $role }
editor-thinking = Comparaison des plans. Cela prend quelques secondes.
editor-no-decision = Il n’y a rien à décider dans cette position.
editor-game = Partie
editor-house-rules = Règles maison
editor-rules = Règles
editor-epidemics = Épidémies dans la partie
editor-fewer = Moins
editor-more = Plus
editor-none = Rien
editor-players = Joueurs
editor-player = Joueur { $number }
editor-role = Rôle
editor-hand = Main
editor-hand-of = Main du joueur { $number }
editor-turn = À qui le tour
editor-numbered-role = { $number } : { $role }
editor-actions-left = Actions restantes
editor-progress = Avancement
editor-cured =
    { $verb ->
        [research] Étudiées
       *[cure] Remèdes
    }
editor-outbreaks = Éclosions
editor-epidemics-drawn = Épidémies piochées
editor-player-cards = Cartes Joueur
editor-player-discards = Défausse Joueur
editor-out-of-game = Hors jeu
editor-undrawn = Événements pas encore piochés
    .help = Si vous n’en connaissez que le nombre, choisissez n’importe lesquels.
editor-deck-size =
    Cela laisse { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } dans la pioche Joueur. Les conseils en dépendent : comparez avec la vôtre.
editor-infection-cards = Cartes Propagation
editor-infection-discards = Défausse Propagation
editor-removed = Retirées de la pioche
editor-layers = Si vous savez quelles cartes les Épidémies ont remises sur la pioche, saisissez-les par couches, la plus récente en haut.
editor-layer =
    { $number ->
        [1] Couche du dessus
       *[other] Couche { $number }
    }
editor-add-layer = Ajouter une couche
editor-stack-discards = Remettre la défausse dessus
editor-point = Pointer
    .label = Désigner des cartes sur le plateau
editor-add-card = Ajouter…
    .label = Ajouter une carte
editor-take-out = Retirer { $card }
editor-tools = Pièces à placer
editor-cubes = Cubes
    .help = Cliquez sur une ville pour un cube de sa couleur ; quatre clics la vident.
editor-add-cubes =
    Ajouter des cubes { $color ->
        [bleu] bleus
        [jaune] jaunes
        [noir] noirs
        [rouge] rouges
        [vert] verts
        [violet] violets
       *[other] { $color }
    }
    .help =
        Cliquez sur une ville pour ajouter des cubes { $color ->
            [bleu] bleus
            [jaune] jaunes
            [noir] noirs
            [rouge] rouges
            [vert] verts
            [violet] violets
           *[other] { $color }
        } ; quatre clics la vident.
editor-erase = Ôter les cubes
    .help = Cliquez sur une ville pour ôter ses cubes.
editor-pawn = Placer le pion { $number }
    .help = Cliquez sur la ville où se trouve le joueur { $number }.
editor-cards-help = { $pile } : cliquez sur une ville pour ajouter sa carte, ou pour la retirer.
editor-take-piece = { $name } : retirer une pièce
editor-piece-help =
    { $name } : cliquez sur { $lies ->
        [link] une liaison
        [region] une région
       *[city] une ville
    } { $does ->
        [add] pour ajouter une pièce.
        [take] pour retirer une pièce.
       *[toggle] pour y poser une pièce, ou la retirer.
    }
editor-put-here = Poser ici
editor-take-away = Retirer
cardboard-start = Suivre une partie physique
cardboard-set-up = Une partie physique
    .lead = Installez votre jeu, et indiquez ici à quoi vous jouez. Vous saisirez ensuite les cartes distribuées.
    .tracker = Suivre seulement la pioche Propagation
    .editor = Reprendre une partie en cours
    .role = Rôle : à saisir ensuite
    .begin = Saisir la donne
cardboard-search = Chercher une carte
    .nothing = Aucune carte ne porte ce nom.
    .move = Chercher un coup
cardboard-list = Lister les cartes
    .fold = Voir le plateau
cardboard-entered = Saisi : { $entry }
cardboard-event-first = Événement d’abord
cardboard-placements = Sur votre plateau
    .done = Fait
cardboard-hint-later = Saisissez d’abord la carte. Un conseil sera possible ensuite.
cardboard-take-plan = On fait ça
cardboard-correct = Corriger une saisie
    .lead = Touchez la saisie erronée. La suite est gardée tant qu’elle reste valable.
    .nothing = Rien n’a encore été saisi.
    .done = C’est corrigé. Toute la suite reste valable.
cardboard-how =
    .replace = Remplacer
    .insert = Insérer un coup avant
    .take-out = Supprimer la saisie
cardboard-resume = Rétablir les saisies suivantes, depuis « { $entry } »
    .forget = Oublier les saisies mises de côté
cardboard-adjust = Ajuster la position
cardboard-carry-on = Suivre en partie physique
tracker-title = Pioche Propagation
tracker-clear = Nouvelle partie
    .warning = Toutes les cartes saisies seront oubliées.
    .confirm = Recommencer
tracker-enter = Ce qui est sorti
tracker-set-up =
    Mise en place : quelle ville reçoit { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    } ?
tracker-turning =
    .flip = Propager
    .epidemic = Épidémie
    .remove = Retirer
    .forecast = Prévision
tracker-ask =
    .flip = Quelle carte est sortie du dessus ?
    .epidemic = Quelle carte était dessous ?
    .remove = Quelle carte défaussée quitte la partie ?
    .forecast = Touchez les cartes dans leur nouvel ordre, en partant du dessus.
tracker-forecast = Sur le dessus : { $cards }
tracker-entry =
    { $turning ->
        [epidemic] Épidémie sur { $cards }
        [remove] Hors jeu : { $cards }
        [forecast] Sur le dessus : { $cards }
       *[flip] { $cards }
    }
    .replace = Remplacer { $cards }
tracker-odds = Épidémies : { $epidemics } · Propagation : { $rate }
    .next = { $rate } prochaines cartes
    .epidemic = Après une Épidémie
    .cities = Villes

## Playing online

online-dismiss = Fermer
online-join = Rejoindre
online-copy = Copier
online-copied = Le lien est copié.
online-copy-by-hand = Le lien est sélectionné : copiez-le depuis ce champ.
online-call =
    { $reason ->
        [draw] À vous de piocher
        [discard] Vous devez défausser
        [choice] À vous de choisir
        [pause] Vous pouvez jouer un événement
        [request] On attend votre réponse
       *[turn] À vous de jouer
    }
online-call-by-name =
    { $reason ->
        [draw] À vous de piocher
        [discard] Vous devez défausser
        [choice] À vous de choisir
        [pause] Vous pouvez jouer un événement
        [request] On attend votre réponse
       *[turn] À vous de jouer
    }, { $names }
online-waiting =
    { $reason ->
        [draw] À { $names } de piocher
        [discard] À { $names } de défausser
        [choice] À { $names } de choisir
        [pause] À { $names } de continuer
        [request] À { $names } de répondre
       *[turn] On attend { $names }
    }
online-waiting-for-players =
    { $count ->
        [one] On attend un joueur à la place { $number }
       *[other] On attend encore { $count } joueurs
    }
online-away = { $name } (hors ligne)
online-bots-paused = Les bots sont en pause
online-bots-held = Les bots laissent { $names } choisir un événement
online-game-over = Partie terminée
online-tab =
    { $mine ->
        [yes] ● { $status } · { app-name }
       *[no] { $status } · { app-name }
    }
online-stop-waiting = Ne m’attendez pas
    .done = La table ne fait plus de pause pour vos événements. Ce réglage figure dans vos consignes, sous Places.
online-hand-over = Céder
online-fill-seat = Pourvoir la place
online-take-seat = Prendre place
online-watching = Spectateur
online-alerts = Quand on m’attend
    .sound = Son
    .notify = Notifier
    .denied = Ce navigateur bloque les notifications de ce site. Autorisez-les dans ses paramètres de site.
    .unsupported = Les notifications demandent une adresse https. Sur iPhone ou iPad, choisissez aussi Partager, puis Sur l’écran d’accueil, et ouvrez le jeu depuis celui-ci.
    .offer = Me prévenir
    .push = On vous prévient même si cet onglet est fermé.
    .no-push = On ne vous prévient que si cet onglet est ouvert. { $cause }
    .no-service = Ce navigateur ne joint aucun service de notifications.
online-orders = Consignes
    .trades = Toujours accepter de donner ou de prendre une carte
    .moving = Toujours accepter qu’on me déplace
    .pause = Faire une pause si je peux jouer un événement
    .always = Toujours
    .epidemic = En Épidémie
    .never = Jamais
online-late = Un bot joue le tour d’un retardataire
    .never = Jamais
    .after = Après { $time }
    .rule = Un bot joue le tour de quiconque se fait attendre { $time }.
    .until = Un bot prend le relais : { $time }
online-stand-in = Un bot joue pour { $name }
    .mine = Vous étiez en retard : un bot joue pour vous.
online-recap-since = Depuis votre dernier tour
    .lead = Depuis votre dernier tour :
online-recap-so-far = Jusqu’ici
    .lead = Jusqu’ici :
online-news-cities = { $count } villes
online-news-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
online-news-epidemic =
    { $count ->
        [one] { $count } Épidémie
       *[other] { $count } Épidémies
    }
online-news-outbreak = éclosion sur { $names }
online-news-overrun = hôpital submergé sur { $names }
online-news-cure = découverte : { $names }
online-news-eradicated = éradication : { $names }
online-news-cube = infection sur { $names }
online-news-remove = traitement sur { $names }
online-request = Demande
    .look = Je suis { $name }
    .agree = Accepter
    .decline = Refuser
    .withdraw = Retirer
online-lobby = Salon
    .ready = Prêt
    .invited = On vous invite à jouer
    .about = La partie commence quand toutes les places sont prises.
online-seats = Places
    .title = Places et partage
    .your-name = Votre nom
    .watchers = Spectateurs : { $names }
online-seat = Place libre
    .name = Nom à la place { $number }
    .sit = S’asseoir
    .bot = Bot
    .bot-for = Bot pour la place { $number }
    .change = Changer
    .change-of = Changer la place { $number }
    .link = Céder par lien
    .open = Libérer la place
    .you = Vous
    .here = En ligne
    .away = Hors ligne
    .earlier = Auparavant à cette place : { $names }
    .kept-away = Vous pourrez céder cette place après une minute d’absence de son occupant.
    .kept-silent = Vous pourrez céder cette place si son occupant ne fait rien pendant deux minutes.
online-bot =
    { $bot ->
        [quick] Bot rapide
        [random] Bot aléatoire
       *[strong] Bot fort
    }
online-take-back = La reprendre
online-redeemed = Sur cet appareil, vous jouez pour { $names }.
online-invitation = Invitation
    .about = Vos amis l’ouvrent pour prendre une place libre, ou pour regarder.
    .back = Retour à l’invitation
online-personal-link = Lien personnel
    .about = Qui l’ouvre joue pour { $names }. Il ne sert qu’une fois.
    .make = Continuer sur un autre appareil
online-link-share = Partager
online-link-qr = { $label } en code QR
online-link-local = Cette adresse ne fonctionne que sur cet ordinateur. La partie est conservée si vous relancez pour d’autres appareils, avec :
online-chat = Chat
    .empty = Toute la table lit ceci, spectateurs compris.
    .field = Message
    .placeholder = Dites quelque chose
    .send = Envoyer
online-tools = Avec les autres
online-point = Montrer
    .about = Montrer une ville (ou appuyer sur ! en la survolant)
    .ask = Choisissez la ville à montrer
    .cancel = Annuler
    .told = { $name } montre { $city }.
online-plan = Plan
    .about = Tracer un plan
    .needs-seat = Prenez une place pour tracer un plan.
    .first = Choisissez le début d’une ligne
    .next = Choisissez la ville suivante
    .back = Annuler le dernier trait
    .new-line = Autre ligne
    .wipe = Effacer
    .done = Fini
    .wipe-mine = Effacer mon plan
    .theirs = Plan tracé par { $name }
    .leg = { $from } vers { $to }
name-guest = Invité
name-player = Joueur { $number }
name-bot = Bot { $number }
mark-rewound = Annulation après une carte ou un lancer révélés
mark-branch = Issue d’une autre partie
mark-reshuffled = Cartes cachées redistribuées
mark-known-deal = La donne pouvait être connue d’avance
mark-seen-hand = Quelqu’un a pu voir la main cachée d’un autre
mark-guided = Partie guidée
seat-not-yours = La place occupée par { $name } n’est pas la vôtre.
seat-unknown = Les places de cette table vont de p1 à p{ $count }.
seat-needed = Vous regardez cette partie. Prenez une place pour jouer.
seat-fixed = La partie est terminée : ses places restent comme elles étaient.
seat-taken = { $name } occupe cette place.
seat-for-the-host = Seul l’hôte peut céder les places des autres.
seat-holder-here = { $name } est là, et garde cette place.
seat-holder-just-left = { $name } vient de partir, et garde cette place une minute.
seat-no-member = Vous n’êtes pas l’hôte de cette table, et n’y avez pas de place.
seat-link-used = Ce lien personnel a déjà servi, ou a été remplacé.
seat-took = { $name } a pris la place { $number }.
seat-taken-back = { $name } a repris la place { $number }.
seat-given-to-bot =
    { $held ->
        [yes] { $by } a confié à un bot la place occupée par { $name }.
       *[no] { $by } a confié la place { $number } à un bot.
    }
seat-opened =
    { $held ->
        [yes] { $by } a libéré la place occupée par { $name }.
       *[no] { $by } a libéré la place { $number }.
    }
seat-left = { $name } a quitté la table.
seat-moved = { $name } a changé d’appareil.
seat-lost =
    { $returnable ->
        [yes] { $by } a cédé votre place en votre absence.
       *[no] { $by } est de retour, et a repris la place que vous occupiez.
    }
settings-for-the-host = Seul l’hôte peut changer les réglages de la table.
settings-consent =
    L’hôte a { $on ->
        [yes] activé
       *[no] désactivé
    } la demande d’accord préalable.
settings-deep-undo =
    L’hôte a { $on ->
        [yes] autorisé
       *[no] interdit
    } l’annulation après une carte révélée.
settings-late = L’hôte a décidé qu’un bot jouerait le tour de quiconque se fait attendre { $time }.
settings-late-never = L’hôte a décidé que la table attendrait tout le monde, sans limite de temps.
time-minutes =
    { $count ->
        [1] une minute
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [1] une heure
        [one] { $count } heure
       *[other] { $count } heures
    }
time-days =
    { $count ->
        [1] un jour
        [one] { $count } jour
       *[other] { $count } jours
    }
settings-pause-bots = Seuls l’hôte et les joueurs peuvent mettre les bots en pause.
talk-no-such-city = Ce plateau n’a aucune ville nommée { $city }.
talk-empty = Ce message est vide.
play-not-started = La partie commence quand toutes les places sont prises.
play-stale = La partie a avancé juste avant. Regardez de nouveau.
play-after-reveal = Rien ne peut suivre un coup qui révèle une carte ou un lancer.
play-runs-itself = La table repart d’elle-même quand tout le monde a continué.
undo-nothing = Il n’y a aucun coup à annuler.
undo-watching = Vous regardez cette partie.
undo-seen =
    Une carte ou un lancer a été vu. { $host ->
        [yes] Vous pouvez
       *[no] L’hôte peut
    } autoriser l’annulation malgré tout dans le Menu.
undo-game-over =
    La partie est terminée. { $host ->
        [yes] Vous pouvez
       *[no] L’hôte peut
    } autoriser l’annulation malgré tout dans le Menu.
undo-unasked = { $name } a annulé un coup qui concernait { $other }.
request-move = { $name } demande à jouer : { $moves }.
request-secret-move = { $name } demande un accord pour un coup.
request-undo =
    { $own ->
        [yes] { $name } demande à annuler un coup : { $moves }.
       *[no] { $name } demande à annuler un coup joué par { $mover } : { $moves }.
    }
request-then = { $first }, puis { $then }
request-another-waits = Une autre demande attend sa réponse.
request-closed = Cette demande n’est plus en cours.
request-not-yours = Ce n’est pas à vous de répondre à cette demande.
request-declined = { $name } a refusé la demande.
request-withdrawn = { $name } a retiré sa demande.
request-overtaken = La demande faite par { $name } a expiré, car la partie a avancé.
request-seat-changed = La demande faite par { $name } a expiré, car une place a changé de mains.
request-undo-forbidden = La demande faite par { $name } a expiré, car cette annulation n’est plus permise.
late-turn = { $name } est en retard : un bot joue ce tour.
late-choice = { $name } est en retard : un bot fait ce choix.
late-pause = { $name } est en retard : ce tour continue sans pause.
late-request = { $name } est en retard : la demande est tenue pour acceptée.
late-back = { $name } est de retour, et reprend la main au bot.
bot-seat-thinking = Je réfléchis.
bot-seat-stuck = { $name } n’arrive pas à jouer, et va réessayer.
bot-seat-stuck-because = { $name } n’arrive pas à jouer, et va réessayer. { $cause }
online-deleted = Cette table a été supprimée.
online-full = Une table accepte { $count } connexions.
online-sequel = { $name } a ouvert une nouvelle table à partir de cette partie, avec une place pour vous.
online-together-too-soon = Vos amis pourront vous suivre une fois cette partie terminée.
online-several-sources = N’indiquez qu’une seule source parmi setup, position, file, deal et guided.
online-too-many-seats = seats: la partie en a { $count }, et non { $given }.
online-no-such-move =
    move: la partie ne compte que { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
push-title =
    { $reason ->
        [draw] À vous de piocher
        [discard] Vous devez défausser
        [choice] À vous de choisir
        [pause] La table fait une pause pour vous
        [request] On attend votre réponse
        [stand-in] Un bot a joué votre tour
       *[turn] À vous de jouer
    }
push-body = Dans votre partie avec { $names }.
push-reminder = Rappel : { $title }
push-body-reminder =
    { $hurried ->
        [yes] Votre partie avec { $names } continuera sans vous si vous ne venez pas.
       *[no] Votre partie avec { $names } vous attend toujours.
    }
push-unknown-service = Ce serveur n’envoie rien au service de notifications de ce navigateur.
push-needs-a-game = Les notifications sont réservées à qui a une partie en cours.

## The replay

replay-title = Revoir
replay-loading = Retour au début de la partie
replay-missing = Il n’y a aucune partie à revoir
replay-back =
    { $awaited ->
        [yes] La table vous attend
       *[no] Retour à la table
    }
replay-retry = Rejouer la donne
replay-share = Partager la donne
    .title = Partager cette donne
    .making = Création du lien.
    .about = Qui ouvre ce lien reçoit les mêmes rôles, mains et pioches, à sa propre table.
    .link = Lien vers la donne
replay-deal-hidden = La donne reste cachée jusqu’à la fin de cette partie.
replay-play-from-here = Jouer d’ici
replay-dealt-afresh = D’autres jouent encore cette partie : jouer d’ici redistribue donc les cartes cachées.
replay-who-plays = Qui joue ?
    .about = La nouvelle table peut garder les mêmes places, avec une invitation pour { $names }. Ou bien vous jouez ces places vous-même.
    .together = La même équipe
    .alone = En solo
replay-panel = Panneau
    .game = Partie
    .review = Analyse
replay-pile =
    { $deck ->
        [player] Cartes Joueur
       *[infection] Cartes Propagation
    }
replay-hands = Mains
    .empty = Aucune carte
    .hidden =
        { $count ->
            [one] { $count } carte cachée
           *[other] { $count } cartes cachées
        }
replay-in-force = En vigueur : { $name }
replay-timeline = Chronologie
    .slider = Coup
    .where = Tour { $turn } · coup { $move } sur { $last }
    .back-turn = Reculer d’un tour
    .back-move = Reculer d’un coup
    .play = Lecture
    .pause = Pause
    .forward-move = Avancer d’un coup
    .forward-turn = Avancer d’un tour
replay-review-too-soon = L’analyse s’ouvre quand la partie est terminée.
replay-review-again = Réessayer
replay-review-thinking = Examen de chaque tour. Cela prend quelques secondes.
replay-review-empty = Cette partie n’a aucun coup à analyser.
replay-graph = Les chances de victoire sont passées de { $first } à { $last }.
    .chance = Chances de victoire
    .luck = Hasard
    .decision = Décisions
    .mistake = Décision coûteuse { $rank }
replay-verdict-sound =
    { $cards ->
        [kind] Les cartes étaient favorables, et l’équipe a su en profiter.
        [unkind] L’équipe a fait peu d’erreurs, mais les cartes étaient défavorables.
       *[even] Chance et malchance se sont compensées, et l’équipe a fait peu d’erreurs.
    }
replay-verdict-costly =
    { $cards ->
        [kind] Les cartes étaient favorables, mais il y avait de meilleurs coups à trouver.
        [unkind] Les cartes étaient défavorables, et il y avait de meilleurs coups à trouver.
       *[even] Chance et malchance se sont compensées, et il y avait de meilleurs coups à trouver.
    }
replay-chance-at-start = Chances au départ
replay-sound-decisions = Bonnes décisions
    .count = { $sound } sur { $all }
replay-figures-about = Les chances de victoire sont une estimation du bot. Une décision est bonne s’il n’a rien vu de nettement meilleur.
replay-swing = { $before } → { $after }
replay-luck = Les cartes
    .best = Coup de chance, tour { $turn }
    .worst = Coup dur, tour { $turn }
replay-mistakes = Décisions les plus coûteuses
    .none = Le bot n’a trouvé aucun tour qu’il aurait beaucoup mieux joué.
replay-mistake = { $name }, tour { $turn }
    .better = Mieux : { $plan }
    .played = Joué
    .instead = Mieux, avec { $chance } de chances de gagner
    .replay = Revoir à partir de là

## The server

hosting-interpreted = Le moteur tourne sans sa partie compilée : les bots et les conseils sont environ 50 fois plus lents. Pour y remédier, installez un compilateur C, puis réinstallez Four Cures.
hosting-fault = Le serveur a rencontré une erreur interne. Les détails sont dans son journal.
hosting-no-such-address = Il n’y a rien à cette adresse.
hosting-no-key = Le serveur ne sait pas qui vous êtes. Dans un navigateur, autorisez les cookies pour ce site et rechargez. Dans un programme, envoyez une clé de 22 à 128 caractères comme jeton Bearer.
hosting-unknown-name = Le serveur ne se reconnaît pas sous ce nom. Lancez-le avec --public-url.
hosting-other-site = Les autres sites ne peuvent pas utiliser ce serveur.
hosting-too-large = C’est trop volumineux. Un fichier fait 1 Mo au plus.
hosting-asking-too-quickly = Votre adresse envoie trop de requêtes. Patientez un instant.
hosting-sending-too-quickly = Vos envois sont trop rapprochés. Patientez un instant.
hosting-too-many-connections = Votre adresse a trop de connexions ouvertes.
hosting-queue-full = Le serveur a trop de calculs en attente. Réessayez sous peu.
hosting-worker-died = Un processus de calcul du serveur s’est arrêté. Réessayez.
hosting-too-many-games =
    { $count ->
        [one] Vous avez une partie inachevée. Supprimez-la ou terminez-la.
       *[other] Vous avez { $count } parties inachevées. Supprimez-en ou terminez-en une.
    }
hosting-too-many-new-tables = Votre adresse a créé trop de tables. Attendez une minute.
hosting-save-withheld = Cela montrerait les cartes cachées. Vous l’aurez une fois la partie terminée.
hosting-deal-not-kept = Ce serveur n’a pas cette donne. Le lien est peut-être tronqué, ou vient d’un autre serveur.
hosting-deal-damaged = Le lien de cette donne est endommagé. Il a peut-être été tronqué.
hosting-game-over = La partie est terminée : il n’y a plus rien à conseiller.
hosting-review-not-ready = L’analyse sera prête une fois la partie terminée.
hosting-still-thinking = Le serveur réfléchit encore à vos dernières questions.
storage-no-such-table = Cette table n’existe pas. Elle a peut-être été supprimée.
storage-damaged = Cette partie est endommagée dans la base de données du serveur. Les autres ne sont pas touchées.
storage-not-read =
    { $cause ->
        [locked] Un autre programme a verrouillé la base de données du serveur
        [full] Le disque du serveur est plein
        [disk] Le disque du serveur est plein ou défaillant
       *[other] La base de données du serveur a connu une erreur
    } : la lecture a échoué.
storage-not-saved =
    { $cause ->
        [locked] Un autre programme a verrouillé la base de données du serveur
        [full] Le disque du serveur est plein
        [disk] Le disque du serveur est plein ou défaillant
        [read-only] La base de données du serveur est en lecture seule
       *[other] La base de données du serveur a connu une erreur
    } : l’enregistrement a échoué. Rien n’a changé.
storage-reopened = Les coups enregistrés ne mènent plus à la position enregistrée, sans doute parce qu’une règle a été corrigée. La partie reprend de cette position, et les coups précédents restent lisibles.

## The terminal

terminal-warning = Attention : { $text }
terminal-kept = { $file } existait déjà : son contenu est conservé sous { $copy }.
terminal-diverted = Un autre programme a modifié { $file } : cette partie est désormais enregistrée sous { $other }.
terminal-saved = Partie enregistrée dans { $file }.
terminal-saved-moves =
    { $count ->
        [one] { $count } coup enregistré
       *[other] { $count } coups enregistrés
    } dans { $file }.
terminal-not-saved = Échec de l’enregistrement : { $cause }. Essayez `save FICHIER`.
terminal-name-a-file = Indiquez un fichier, par exemple `save partie.json`.
terminal-unsaved = La partie n’est pas enregistrée. Tapez `save FICHIER`, ou de nouveau `quit`.
terminal-welcome = Tapez un coup, `moves` ou `help`. Tab complète.
terminal-waiting = { $player } : { $prompt }
terminal-ending = { $ending } ({ $result })
terminal-rewound = Des coups ont été annulés après que des cartes ont été vues.
terminal-intent = { $player } : « { $intent } »
terminal-agent-replaced = { $player } a échoué : le bot { $bot } prend sa place. Cause : { $cause }
terminal-agent-not-loaded = La place { $seat } était tenue par votre propre agent. Une sauvegarde n’exécute jamais de code : le bot { $bot } la prend donc ; --bot y remet l’agent.
terminal-join-seated = { $name } a pris la place { $seat }. Ctrl-C la libère.
terminal-join-reconnecting = La connexion a été perdue. Nouvel essai.
terminal-asks = { $player } demande à { $others } : { $move }. D’accord ? [o/n]
    .yes = o
    .no = n
terminal-bots-move = Ce coup revient à { $player }, dont un bot tient la place.
terminal-not-your-turn = C’est à { $player } de jouer.
terminal-stopped = Arrêt. La partie reprend d’ici.
terminal-nothing-to-undo = Il n’y a rien à annuler.
terminal-undo-reveals = Des cartes ou des dés ont été vus depuis. `undo anyway` revient quand même en arrière, et le résultat le signalera.
terminal-undone =
    Le coup `{ $verb }` joué par { $player } est annulé{ $later ->
        [0] { "" }
        [one] , ainsi que le suivant
       *[other] , ainsi que les { $later } suivants
    }.
terminal-placeholder =
    .over = quit, save FICHIER, log ou undo
    .bot = Entrée laisse jouer le bot, ou jouez un événement
    .next = Entrée : { $label }
    .shared = `seat p2` passe la main pour un événement
terminal-hide = { $player }, appuyez sur Entrée pour cacher vos cartes.
terminal-hand-over = Passez le clavier à { $player }, qui tape `{ $seat }` pour voir ses cartes.
terminal-nobody-there = Toutes les mains sont cachées. Tapez d’abord `{ $seat }`, si c’est votre place.
terminal-help-move = Un coup
    .about = Comme les liste `moves`, par exemple `treat blue`. Tab complète.
terminal-help-enter = Entrée
    .about = Piocher, propager ou laisser jouer un bot.
terminal-help-legend = Sur le plateau
terminal-help =
    .end = Finir le tour : passer, piocher et propager.
    .moves = Ce que vous pouvez faire, et pourquoi pas le reste.
    .undo = Annuler votre dernier coup ; `anyway` passe outre une carte déjà vue.
    .hint = Les meilleurs plans pour ce tour, avec leurs raisons.
    .odds = Les risques d’Épidémie, d’infection et d’éclosion à ce tour.
    .map = Toutes les liaisons ; ou les liaisons et régions d’une ville, et comment y aller.
    .roles = Ce que font les rôles et les événements de l’équipe.
    .piles = La pioche Joueur, les deux défausses et les couches connues de la pioche Propagation.
    .board = Réafficher le plateau.
    .log = Les derniers coups et leurs suites.
    .save = Enregistrer la partie.
    .help = Cette page, ou l’effet d’un rôle, d’une carte ou d’une option.
    .quit = Quitter.
terminal-explained = { $name } : { $text }
terminal-alone = (seul)
terminal-more-moves = { $moves } et { $count } de plus : `moves { $verb }`
terminal-get-there = Y aller
terminal-region = Région
terminal-odds-epidemic = Épidémie
terminal-at-line = ligne { $number } : { $why }
terminal-odds-city = infection { $infection }, éclosion { $outbreak }
terminal-player-deck = Pioche Joueur
    .holds =
        { $cards ->
            [one] { $cards } carte
           *[other] { $cards } cartes
        }, { $epidemics ->
            [0] sans Épidémie
            [one] dont { $epidemics } Épidémie
           *[other] dont { $epidemics } Épidémies
        }
terminal-player-discards = Défausse Joueur
terminal-infection-discards = Défausse Propagation
terminal-infection-layer = Propagation, couche { $number }
    .rest =
        { $count ->
            [one] { $count } autre carte
           *[other] les { $count } autres cartes, dans un ordre inconnu
        }
terminal-advice-for = Conseils pour { $player }
terminal-plan = { $summary } ({ $chance } de chances de gagner)
terminal-game-over = Il n’y a plus rien à conseiller.
terminal-no-plans = Il n’y a rien à décider pour l’instant.
terminal-replay-keys = Entrée : coup suivant · t : tour suivant · b : retour · un nombre : y aller · e : fin · q : quitter
terminal-replay-at = coup { $move } sur { $last }>
terminal-earlier-moves = Coups précédents : { $moves }
terminal-track =
    .outbreaks = Éclosions
    .epidemics = Épidémies
    .rate = Vitesse
    .deck = Cartes Joueur
terminal-supply =
    { $piece ->
        [stations] Stations restantes
        [rails] Voies restantes
        [water] Eau restante
       *[other] { $name } (réserve)
    }
terminal-disease =
    .left = (reste { $count })
    .cured = guérie
    .eradicated = éradiquée
terminal-bot = (bot)
terminal-no-cards = aucune carte
terminal-unseen-hand =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }
terminal-in-effect = En vigueur
terminal-last-infected = Infections récentes
    .more = { $cards } et { $count } de plus
terminal-shown = Cartes vues
terminal-is-in = { $seat } est sur
    .next-to = { $city }, qui touche { $neighbours }
terminal-dashed = pointillé
terminal-legend = { $cubes } cubes, { $marks }, ✓ guérie, ✓✓ éradiquée, { $pawn } le pion de p1
terminal-port = Port
pack-exists = { $file } existe déjà. Indiquez un nouveau fichier.
pack-written = Le fichier est écrit. Modifiez-le, puis lancez : fourcures pack check { $file }
pack-column-id = Pack
pack-column-rules = Se joue avec
pack-column-about = Description
pack-sound = Le pack { $name } ne contient aucune erreur. Ses cartes et ses règles disent :
pack-card = { $name } : { $text }
pack-trial =
    Le bot rapide a gagné { $won ->
        [one] { $won } partie
       *[other] { $won } parties
    } sur { $games } avec 4 Épidémies. Pour un chiffre fiable, utilisez fourcures balance.
pack-all-fired = Toutes les clauses ont servi.

## A pack's sheets for printing

print-title = { $pack } : feuilles à imprimer
print-advice = Imprimez à 100 %, en recto seul. Cette ligne doit alors mesurer 10 cm. Glissez chaque nouvelle carte dans un protège-carte, devant une carte inutilisée de sa pioche.
print-written = Le fichier { $file } est écrit. Ouvrez-le dans un navigateur, et imprimez-le à 100 %.
print-over-the-pack = { $file } est le pack lui-même. Donnez un autre fichier à --out.
print-builds-on = Une variante pour « { $rules } ». Tout ce dont ces feuilles ne parlent pas se joue comme d’habitude.
print-set-up = Mise en place
print-board = Le plateau
print-rules = Règles nouvelles ou modifiées
print-dials = Valeurs à essayer
print-difficulty =
    { $count ->
        [one] Jouez avec { $count } Épidémie.
       *[other] Jouez avec { $count } Épidémies.
    }
    .tuned = { print-difficulty } Changez ces valeurs : { $numbers }.
    .number = « { $name } » à { $value }
print-challenge = Défi : { $name }
print-long-cards = Cartes à texte long
print-deal =
    Distribuez { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } à chacun. Jouez avec { $events ->
        [one] { $events } événement
       *[other] { $events } événements
    }.
    .term = { $count } joueurs
print-number = { $value } au lieu de { $usual }.
print-dial = D’ordinaire { $value } ; de { $least } à { $most }.
print-add = { $things }.
    .term = Nouveautés
print-leave-out = { $things }.
    .term = À retirer
print-start = Les pions et la première station commencent sur { $city }.
    .term = Départ
print-disease =
    La maladie { $hue ->
        [blue] bleue
        [yellow] jaune
        [black] noire
        [red] rouge
        [green] verte
        [orange] orange
       *[purple] violette
    }.
print-link = { $one }–{ $other }
print-new-links = { $links }.
    .term = Nouvelles liaisons
print-cut = { $links }.
    .term = Liaisons supprimées
print-kind =
    .role = Rôle
    .event = Événement
    .player = Pioche Joueur · effet immédiat
    .piles = Pile d’Épidémie · effet immédiat
    .infection = Défausse Propagation au départ
    .epidemic = Épidémie
    .strain = Épidémie de Souche virulente
print-city-card =
    .city = Carte Ville · { $disease }
    .infection = Carte Propagation · { $disease }
print-of-challenge = { $pack }, avec { $challenge }
print-see-rules = Son texte figure sur la feuille de règles.
print-links = Liaisons : { $cities }.
    .many = Liaisons avec { $count } villes.
print-population = { $pack } · population { $count }
print-markers = { $name }
    .charged = { $name } : à chaque usage, remplacez la pièce par un nombre inférieur
print-cubes = Cubes : { $disease }
print-track =
    .outbreaks = Éclosions
    .rate = Vitesse de propagation
    .cures = Remèdes
print-tile = Rangée { $row } sur { $rows }, colonne { $column } sur { $columns }. Découpez le long du cadre, et assemblez les pages bord à bord.
print-exit = Vers { $city }
print-key = { $disease }

## The balance lab

lab-caveat = Le bot « { $bot } » a joué toutes les places. Les humains jouent autrement : attendez-vous à d’autres taux de victoire à votre table, et fiez-vous aux écarts plus qu’aux taux.
    .several = Des bots ont joué toutes les places. Les humains jouent autrement : attendez-vous à d’autres taux de victoire à votre table.
lab-points = { $value } ({ $low } à { $high })
lab-range = { $low } à { $high }
lab-result =
    .won = Victoire
    .lost-outbreaks = Trop d’éclosions
    .lost-cubes = Plus de cubes
    .lost-cards = Plus de cartes
    .lost-by-rule = Défaite par une règle du pack
lab-column =
    .variant = Variante
    .games = Parties
    .won = Gagnées
    .track = Épreuve
    .seconds = s/partie
    .less-luck = Hors hasard
    .missing = À la défaite
    .uses = Fois par partie
    .difference = Écart
    .difference-in-points = Écart, en points
    .against = contre
    .lost-to = Défaites :
    .lost-outbreaks = éclosions
    .lost-cubes = cubes
    .lost-cards = cartes
    .lost-by-rule = une règle
    .turns = Tours
    .outbreaks = Éclosions
    .cures = Remèdes
    .result = Résultat
    .share = Part
    .worth = Valeur du rôle, en points
    .seeds = Graines pour commencer
lab-thing =
    .roll = Un lancer de { $count }
    .empty =
        Plus de cubes { $color ->
            [bleu] bleus
            [jaune] jaunes
            [noir] noirs
            [rouge] rouges
            [vert] verts
            [violet] violets
           *[other] { $color }
        }
    .short =
        { $count ->
            [one] { $count } remède manquant
           *[other] { $count } remèdes manquants
        }
    .uncured = Pas de remède { $disease }
    .uncleared =
        Tous les remèdes trouvés, mais la maladie { $disease ->
            [bleu] bleue
            [noir] noire
            [vert] verte
            [violet] violette
           *[other] { $disease }
        } encore sur le plateau
    .goal = Tous les remèdes trouvés, mais un autre objectif non atteint
lab-hardly-used =
    Dans « { $name } », le bot a utilisé « { $thing } » dans { $used ->
        [one] { $used } partie
       *[other] { $used } parties
    } sur les { $games } où il le pouvait. Les chiffres sous-estiment peut-être sa valeur pour des humains.
lab-never-offered = Dans « { $name } », « { $thing } » n’a pu se jouer dans aucune des { $games } parties : les chiffres n’en disent donc rien.
lab-verdict =
    .alone =
        « { $name } » se gagne dans { $rate } des cas ({ $range }), sur { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        }.
    .early =
        Il est trop tôt pour comparer « { $name } » et « { $other } » : seulement { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        } de chaque.
    .blind =
        { $won ->
            [yes] Toutes les parties de « { $name } » et de « { $other } » ont été gagnées : impossible de les départager. Essayez une configuration plus difficile.
           *[no] Aucune partie de « { $name } » ni de « { $other } » n’a été gagnée : impossible de les départager. Essayez une configuration plus facile, ou un meilleur bot.
        }
    .alike = « { $name } » et « { $other } » se valent à peu près : { $rate } de victoires contre { $target }, soit un écart de { $gap } points.
    .open = Ces parties ne départagent pas « { $name } » et « { $other } » : { $rate } de victoires contre { $target }, soit un écart de { $gap } points. Davantage de parties resserreraient l’intervalle.
    .easier =
        « { $name } » est { $size ->
            [far] bien plus facile
            [little] un peu plus facile
           *[plain] plus facile
        } que « { $other } » : { $rate } de victoires contre { $target }, soit un écart de { $gap } points.
    .harder =
        « { $name } » est { $size ->
            [far] bien plus difficile
            [little] un peu plus difficile
           *[plain] plus difficile
        } que « { $other } » : { $rate } de victoires contre { $target }, soit un écart de { $gap } points.
    .bots =
        « { $name } » joue { $better ->
            [yes] mieux
           *[no] moins bien
        } que « { $other } » : { $rate } de victoires contre { $target }, soit un écart de { $gap } points.
lab-sweeps =
    { $clear ->
        [yes] « { $name } » passe de { $first_rate } de victoires avec { $first } à { $last_rate } avec { $last }, soit un écart de { $gap } points.
       *[no] Pour « { $name } », ces parties ne départagent pas { $first } ({ $first_rate } de victoires) et { $last } ({ $last_rate }) : l’écart est de { $gap } points.
    }
lab-no-match = « { $name } » ne peut pas s’aligner sur « { $reference } » ({ $target } de victoires) : le bot doit gagner certaines parties de la référence et en perdre d’autres. Essayez plus de parties, un autre bot ou une autre référence.
lab-never-crosses =
    « { $name } » reste toujours { $easier ->
        [yes] plus facile
       *[no] plus difficile
    } que « { $reference } » ({ $target } de victoires). Le plus proche est { $value } : { $rate } de victoires, soit un écart de { $gap } points.
lab-crosses =
    « { $name } » s’approche le plus de « { $reference } » ({ $target } de victoires) avec { $value } : { $rate } de victoires, soit un écart de { $gap } points. Les taux de victoire se croisent vers { $crossing }{ $bounds ->
        [low-high] { " " }(intervalle à 95 % : de { $low } à { $high })
        [low] { " " }(intervalle à 95 % : { $low } et plus)
        [high] { " " }(intervalle à 95 % : { $high } et moins)
       *[none] , mais ces parties n’excluent aucune des valeurs essayées
    }.
lab-progress = { $done }/{ $total } parties, encore { $time } environ
lab-stopped = Arrêt. Les parties sont dans { $folder } ; la même commande reprend le calcul.
lab-file-in-use = Impossible de remplacer { $file }, peut-être ouvert dans un tableur. Les nouveaux chiffres sont dans { $other }.
lab-report-at = Rapport, CSV et JSON : { $path }
lab-any-game = Pour revoir une partie : { $command }
lab-significant = * Son intervalle à 95 % exclut zéro.
lab-simulated =
    { $bot } a obtenu { $rate } de victoires sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } (intervalle à 95 % : { $interval })
lab-seeds = { $setup } ; graines { $first } à { $last }
lab-time = { $seconds } s ; { $each } s de temps processeur par partie
lab-data-set =
    { $steps } pas issus de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ont été écrits dans { $file }
lab-suite =
    .title = { $suite } : { $bot }
    .against = contre { $bot }, en points
    .score = Score : { $score }, la moyenne des épreuves.
    .partial = Ce n’est qu’un extrait de la série : il n’a donc pas de score.
    .written = Le résultat, avec tous les coups : { $file }
    .verified =
        { $games ->
            [one] Vérifié : une fois rejouée, l’unique partie du fichier { $file } donne bien son résultat.
           *[other] Vérifié : une fois rejouées, les { $games } parties du fichier { $file } donnent bien leurs résultats.
        }
lab-bench =
    .rules = Règles
    .through = Via
    .build = Version
    .games = Parties/s
    .steps = Pas/s
    .copies = Copies/s
    .gain = Gain
    .engine = moteur
    .game = Game
    .compiled = compilée
    .interpreted = interprétée
    .step = Un pas liste tous les coups permis et en joue un. Un état occupe { $bytes } octets.
lab-report =
    .title = { $name } · Four Cures
    .eyebrow = Labo d’équilibrage de Four Cures
    .games =
        { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        } sur { $variants ->
            [one] { $variants } variante
           *[other] { $variants } variantes
        }, avec les mêmes graines, à partir de { $seed }.
    .precision = Chacune s’est arrêtée à ±{ $points } points, ou à { $games } parties.
    .footer = Four Cures { $build }. Le bot a pris { $seconds } s de temps processeur par partie.
lab-report-match = Quand est-ce aussi difficile ?
    .about = Chaque valeur essayée, face à la référence. Les barres et les bandes sont des intervalles à 95 %.
    .crossing = Même difficulté
    .chart = Taux de victoire de « { $name } » selon { $dial }
    .epidemics = Épidémies
    .axis = parties gagnées
lab-report-verdict = En bref
lab-report-sweep = L’effet d’un curseur
    .about = La part de parties gagnées pour chaque valeur. Les barres sont des intervalles à 95 %.
lab-report-missing = Ce qui a manqué
    .about = La part des défaites de chaque variante qui ont fini ainsi. Une partie peut compter dans plusieurs lignes.
lab-report-usage = Ce qui a servi
    .about = En nombre de fois par partie. Sous une action ou un événement figurent les parties où le bot s’en est servi, sur celles où il le pouvait.
    .of = { $used } sur { $offered }
    .action = Actions
    .event = Événements
    .piece = Pièces placées
    .card = Cartes à effet immédiat
    .roll = Dés
lab-report-won = Parties gagnées
    .about = Le point est la part de parties gagnées, et la barre son intervalle à 95 %.
    .luck = Le hasard de la donne et de chaque tirage est retranché, ce qui resserre l’intervalle sans biaiser le taux. Le tableau donne aussi le décompte brut.
    .chart = Taux de victoire, comme dans le tableau ci-dessous
    .against = contre { $other }
    .setups = Les configurations, et les victoires par nombre de joueurs
    .by-players =
        À { $players } joueurs : { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } sur { $games }.
lab-report-differences = Écarts
    .about = Deux variantes comparées graine par graine. Le gris signifie que l’intervalle contient zéro : ces parties ne les départagent donc pas.
    .chart = Écarts de taux de victoire, comme dans le tableau ci-dessus
    .pair =
        { $name }
        contre { $other }
    .axis = plus difficile  ←  points de taux de victoire  →  plus facile
lab-report-endings = Comment finissent les parties
    .about = Éclosions et réserves vides signifient que le plateau a échappé à tout contrôle. Manquer de cartes signifie que le temps s’est écoulé avant que le but soit atteint.
    .chart = La part de chaque fin dans chaque variante
lab-report-lengths = Durée des parties
    .about = Plus une barre est haute, plus la durée est fréquente. Le trait foncé est la moyenne.
    .chart = La répartition des durées dans chaque variante
    .axis = tours
lab-report-outbreaks = Où ont lieu les éclosions
    .about = La surface d’une ville montre ses éclosions par partie, dans sa couleur et à la même échelle sur tous les plateaux.
    .first = Les { $count } premières variantes sont dessinées ; results.json les contient toutes.
    .chart = Carte des éclosions ; les villes les plus touchées sont listées ci-dessous
lab-report-roles = Ce que vaut chaque rôle
    .about = Le taux de victoire des équipes qui ont reçu le rôle, moins celui des équipes de même taille qui ne l’ont pas. Le gris signifie que l’intervalle contient zéro. Un rôle présent dans toutes les équipes est omis, tout comme une variante jamais gagnée ou jamais perdue.
    .worth = { $role } : { $points }.
    .axis = points de taux de victoire
lab-report-watch = Regarder une partie
    .about = Toutes les parties sont conservées, et games.csv en donne la liste. Parcourez-en une dans le terminal, ou ajoutez { $flag } et ouvrez ce fichier à la table, dans le navigateur.

## The workshop

workshop-copy-of = { $name } (copie)
workshop-builds-on = { $names }
workshop-too-few-cities =
    Un remède demande { $cards } cartes, mais { $color ->
        [blue] le bleu
        [yellow] le jaune
        [black] le noir
        [red] le rouge
        [green] le vert
       *[orange] l’orange
    } { $count ->
        [0] n’a aucune ville
        [one] n’a qu’une ville
       *[other] n’a que { $count } villes
    }.
workshop-usual-roles = Tout rôle d’origine
    .game = Le jeu avec les rôles d’origine
workshop-game-with = Le jeu avec le rôle { $role }
workshop-verdict =
    .early = Il est trop tôt pour le dire.
    .blind = Ces parties ne permettent pas de conclure.
    .open = Pas encore de différence nette.
    .alike = « { $name } » est à peu près aussi difficile que « { $other } ».
    .alike-role = Le rôle { $name } est à peu près aussi fort que les rôles d’origine.
    .easier =
        { $size ->
            [maybe] « { $name } » semble plus facile que « { $other } », mais c’est peut-être le hasard.
            [little] « { $name } » est un peu plus facile que « { $other } ».
            [far] « { $name } » est bien plus facile que « { $other } ».
           *[plain] « { $name } » est plus facile que « { $other } ».
        }
    .harder =
        { $size ->
            [maybe] « { $name } » semble plus difficile que « { $other } », mais c’est peut-être le hasard.
            [little] « { $name } » est un peu plus difficile que « { $other } ».
            [far] « { $name } » est bien plus difficile que « { $other } ».
           *[plain] « { $name } » est plus difficile que « { $other } ».
        }
    .stronger =
        { $size ->
            [maybe] Le rôle { $name } semble plus fort que les rôles d’origine, mais c’est peut-être le hasard.
            [little] Le rôle { $name } est un peu plus fort que les rôles d’origine.
            [far] Le rôle { $name } est bien plus fort que les rôles d’origine.
           *[plain] Le rôle { $name } est plus fort que les rôles d’origine.
        }
    .weaker =
        { $size ->
            [maybe] Le rôle { $name } semble plus faible que les rôles d’origine, mais c’est peut-être le hasard.
            [little] Le rôle { $name } est un peu plus faible que les rôles d’origine.
            [far] Le rôle { $name } est bien plus faible que les rôles d’origine.
           *[plain] Le rôle { $name } est plus faible que les rôles d’origine.
        }
    .figures =
        { $sure ->
            [yes] La part de parties gagnées diffère de { $gap } points.
           *[no] La part de parties gagnées diffère de { $gap } points. D’autres parties préciseront l’écart.
        }
workshop-swept =
    { $way ->
        [easier] Passer « { $dial } » de { $low } à { $high } rend le jeu plus facile.
        [harder] Passer « { $dial } » de { $low } à { $high } rend le jeu plus difficile.
       *[open] Passer « { $dial } » de { $low } à { $high } ne fait pas encore de différence nette.
    }
    .epidemics = Épidémies
workshop-sweep-needs-range = Un balayage va d’un nombre à un nombre plus grand.
workshop-too-slow = Ce pack prend trop de temps au serveur. Essayez-le plutôt en ligne de commande.
workshop-still-measuring =
    Vous avez { $count ->
        [one] { $count } mesure
       *[other] { $count } mesures
    } en cours. Arrêtez-en une, ou attendez qu’elle se termine.
workshop-measurement-gone = Le serveur n’a plus cette mesure. Lancez-en une nouvelle.
workshop-shelf-full = Ce serveur n’a plus de place pour d’autres packs partagés. Envoyez plutôt le fichier.
workshop-sharing-too-quickly = Vous venez de partager beaucoup de packs. Attendez quelques minutes, ou envoyez plutôt le fichier.
workshop-no-such-pack = Il n’y a aucun pack à ce lien. Il est peut-être mal saisi, ou personne ne l’a ouvert depuis { $days } jours.
workshop-title = Atelier
workshop-pitch = Créez vos propres rôles, cartes et plateaux. Jouez-les, mesurez-les, partagez-les.
workshop-start =
    { $kind ->
        [role] Un rôle
        [event] Un événement
        [card] Un coup dur
       *[other] Un plateau
    }
    .about =
        { $kind ->
            [role] Un membre de l’équipe, avec des pouvoirs de votre cru.
            [event] Une carte à garder en main, et à jouer au meilleur moment.
            [card] Un ennui qui frappe dès qu’on le pioche.
            [board] Des villes et des liaisons, sur fond uni ou avec de vraies côtes.
            [action] Une chose de plus que chaque joueur peut faire.
            [marker] Une pièce posée sur des villes, des joueurs ou une piste.
            [step] Une nouvelle étape à chaque tour, par exemple un lancer de dés.
           *[other] Une option que les joueurs peuvent activer.
        }
workshop-kind =
    { $kind ->
        [role] Rôle
        [event] Événement
        [card] Coup dur
        [action] Action
        [marker] Marqueur
        [step] Étape
       *[other] Défi
    }
workshop-new-name =
    { $kind ->
        [role] Rôle
        [event] Événement
        [card] Revers
        [action] Action
        [marker] Marqueur
        [step] Étape
        [challenge] Défi
        [dial] Curseur
        [city] Ville
       *[other] Élément
    } { $number }
workshop-new-pack = Mon pack
workshop-copy-name = { $name } (copie)
workshop-numbered = { $name } { $number }
workshop-start-empty = Partir de zéro
workshop-copy-card = Copier une carte ou un rôle
workshop-open = Ouvrir un fichier
workshop-drafts = Vos brouillons
workshop-shipped = Partir d’une copie
workshop-delete = Supprimer { $name }
    .warning = Ce navigateur en a la seule copie, sauf si vous l’avez téléchargé ou partagé.
    .confirm = Supprimer
workshop-no-such-draft = Brouillon introuvable
    .advice = Les brouillons restent dans le navigateur où ils ont été créés. Pour en montrer un ailleurs, utilisez son onglet Partager.
workshop-back = Brouillons
workshop-return = Retour à l’atelier
workshop-tab =
    .make = Créer
    .text = Texte
    .measure = Mesurer
    .share = Partager
workshop-undo = Annuler
workshop-redo = Rétablir
workshop-play = Jouer
    .with = Jouer avec { $name }
workshop-trial = La table d’essai
workshop-players = Joueurs
workshop-epidemics = Épidémies
workshop-bots = Des bots prennent les autres places
workshop-not-saved = Ce navigateur ne conserve pas le brouillon. Téléchargez-le depuis l’onglet Partager avant de partir.
workshop-too-long = Le texte d’un pack peut compter { $count } caractères.
workshop-outline = Contenu du pack
workshop-page =
    { $page ->
        [about] Le pack
        [numbers] Valeurs et curseurs
        [rules] Règles maison
       *[other] Plateau
    }
workshop-add-thing = Ajouter
    .title = Ajouter une nouveauté, ou une copie
workshop-sound = Prêt à jouer
workshop-problems =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    } à régler
workshop-has-problems = À corriger
workshop-line = Ligne { $line }
workshop-changes = Ce qui change dans les règles
workshop-as-yaml = Le pack en YAML
workshop-unreadable = Le formulaire ne peut pas afficher ce texte tant qu’il n’est pas du YAML valide.
    .mend = Corriger le texte
workshop-name = Nom
workshop-name-taken = Le nom { $name } est déjà pris.
workshop-search = Chercher
workshop-nothing-fits = Il n’y a rien à choisir ici.
workshop-choose = Choisir
workshop-yes = Oui
workshop-no = Non
workshop-pill = { $label } : { $text }
workshop-row = { $label }, ligne { $number }
workshop-add = Ajouter
    .to = Ajouter : { $label }
workshop-more = Plus
    .of = Plus : { $label }
workshop-remove = Retirer : { $label }
    .last = Retirer le dernier : { $label }
workshop-move-up = Monter : { $label }
workshop-clause =
    { $kind ->
        [power] Pouvoir
       *[other] Effet
    } { $number }
workshop-add-clause =
    { $kind ->
        [power] Ajouter un pouvoir
       *[other] Ajouter un effet
    }
workshop-joint =
    .and = et
    .or = ou
workshop-a-number = Un simple nombre
    .doc = Un nombre que vous tapez.
    .pill = fixe
workshop-add-or = Ou bien…
    .doc = Garder ceci, et admettre aussi autre chose.
workshop-add-and = Et aussi…
    .doc = Garder ceci, et exiger quelque chose de plus.
workshop-narrow = Restreindre…
    .doc = Ne garder que ce qui répond à un critère de plus.
workshop-take-out = Retirer
    .doc = Le reste ne change pas.
workshop-names =
    { $table ->
        [cities] Villes
        [colors] Couleurs
        [roles] Rôles
        [cards] Cartes
        [verbs] Actions et événements
        [options] Options
        [settings] Réglages
        [dials] Curseurs
        [markers] Marqueurs
        [tags] Groupes de villes
        [rulesets] Versions
       *[other] Packs
    }
workshop-tool = Outil
    .place = Placer
    .link = Relier
    .paint = Colorer
    .color = Couleur du pinceau
workshop-hint =
    { $tool ->
        [place] Touchez le fond pour placer une ville, et faites-la glisser pour la déplacer. Au clavier, les flèches déplacent une ville et Suppr la retire.
        [link] Touchez deux villes, ou glissez de l’une à l’autre, pour les relier. Recommencez pour couper la liaison.
       *[other] Choisissez une couleur ci-dessus, et touchez les villes qui doivent la prendre.
    }
workshop-ground = Fond
    .plain = Fond uni
    .coasts = Vraies côtes
workshop-board =
    .add = Ajouter une ville
    .preview = Aperçu
    .count =
        { $count ->
            [0] Aucune ville
            [one] Une ville
           *[other] { $count } villes
        }
    .needs = Un plateau compte de { $fewest } à { $most } villes reliées, d’au moins deux couleurs.
    .full = Un plateau compte au plus { $most } villes.
    .fit = Adapter les valeurs à ce plateau
    .fit-about = Cela règle les cartes par remède, les cubes, les mains et la limite d’éclosions pour un plateau de cette taille.
    .copy = Copier le plateau du jeu
    .links-itself = Relier une nouvelle ville aux plus proches
workshop-town = { $name }, { $color }
    .name = Nom de la ville
    .color = Couleur de la ville
    .link = Relier à…
    .unlink = Couper la liaison avec { $name }
    .start = La partie commence ici
workshop-zoom =
    .in = Zoom avant
    .out = Zoom arrière
    .all = Voir toutes les villes
workshop-measure = Mesurer
    .title = Quelle est sa force ?
    .about = Un bot enchaîne les parties avec et sans votre pack. Le premier verdict prend environ trente secondes, et se précise au fil des parties.
    .what = Quoi
    .pack = Tout le pack
    .role = { $name }, face aux rôles d’origine
    .against = Comparé à
    .waiting = Les premières parties sont en cours…
    .progress =
        { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        } sur { $goal }
    .stop = Arrêter
    .go-on = Continuer
    .stale = Le pack a changé depuis ces parties. Mesurez de nouveau pour en voir l’effet.
    .caveat = Le bot rapide a joué { $players } places avec { $epidemics } Épidémies, sauf si le balayage portait sur ces valeurs. Les humains jouent autrement, et trouveront peut-être des usages qui lui échappent.
workshop-sweep = Balayer un curseur
    .none = Aucun
    .low = De
    .high = À
workshop-bars =
    .game = Jeu
    .won = Gagnées
    .interval = Intervalle à 95 %
    .games = Parties
    .range = { $low } à { $high }
workshop-unused = Ce qui n’a jamais servi
    .about =
        { $count ->
            [0] Rien : chaque clause a agi au cours de ces { $games } parties.
            [one] Cette clause n’a rien fait en { $games } parties. Peut-être ne le peut-elle pas, ou le bot n’en voit-il pas l’usage.
           *[other] Ces clauses n’ont rien fait en { $games } parties. Peut-être ne le peuvent-elles pas, ou le bot n’en voit-il pas l’usage.
        }
workshop-link = Envoyer un lien
    .about = Il montre le pack, et propose d’y jouer ou de le copier.
    .make = Créer un lien
    .hint = Il montre le pack tel qu’il est maintenant. Après une modification, créez un nouveau lien.
    .terms = Quiconque a le lien peut l’ouvrir, et il ne peut pas être révoqué. Ce serveur garde le pack jusqu’à ce que personne ne l’ait ouvert pendant { $days } jours. Il contient jusqu’à { $packs } packs, de { $characters } caractères au plus chacun.
workshop-file = En fichier
    .about = L’atelier, la préparation d’une partie et la ligne de commande savent tous l’ouvrir.
    .download = Télécharger
workshop-paper = Sur papier
    .about = Des cartes à découper, les marqueurs, les règles et le plateau.
    .print = Imprimer
    .size = Format du papier
    .a4 = A4
    .letter = Letter
workshop-shared = Un pack pour { $game }
    .copy = Copier dans mon atelier
workshop-key =
    { $key ->
        [name] Nom
        [about] Description
        [rules] Se joue avec
        [packs] Avec les packs
        [options] Toujours actif
        [with] Emprunts
        [without] Retraits
        [translations] Traductions
        [settings] Réglages
        [setup] Mise en place
        [dials] Curseurs
        [difficulties] Difficultés
        [epidemics] Épidémies
        [colors] Maladies
        [goal] But
        [team] Équipe
        [always] Règles permanentes
        [tags] Groupes de villes
        [board] Plateau
        [cities] Villes
        [markers] Marqueurs
        [roles] Rôles
        [events] Événements
        [cards] Coups durs
        [actions] Actions
        [steps] Étapes
        [challenges] Défis
        [powers] Pouvoirs
        [flavor] Ambiance
        [do] Effet
        [if] Seulement si
        [then] Alors
        [else] Sinon
        [while] Tant que cela dure
        [until] Prend fin quand
        [ends] À la fin
        [copies] Exemplaires
        [deck] Pioche
        [choose] Choix
        [optional] Facultatif
        [pay] Paiement
        [refusal] Refus
        [cost] Coût
        [anytime] À tout moment
        [who] Qui
        [per-turn] Fois par tour
        [per-game] Fois par partie
        [like] Compte comme
        [label] Bouton
        [button] Bouton
        [log] Ligne du journal
        [city] Ville
        [color] Couleur
        [player] Joueur
        [card] Carte
        [discarded] Carte défaussée
        [from] Depuis
        [to] Vers
        [by] De
        [pick] Au choix
        [may] Refus permis
        [random] Au hasard
        [count] Combien
        [results] Résultats
        [revive] Ravive
        [discard] Défausser
        [reveal] Montrer
        [spend] Dépenser
        [instead] À la place
        [own] Sa couleur
        [each-other] Chaque autre couleur
        [any] Toute couleur
        [pairs] Paires
        [at] Lieu
        [when] Quand
        [after] Après
        [on] Se pose sur
        [most] Au plus
        [charges] Charges
        [supply] Réserve
        [moves] Déplaçable
        [look] Aspect
        [default] Par défaut
        [curable] Guérissable
        [needed] Nécessaire
        [clear] À éliminer
        [cubes] Cubes
        [rate] Vitesse de propagation
        [hands] Cartes distribuées
        [events-per-player] Événements par joueur
        [stations] Stations
        [start] Départ
        [cures] Remèdes
        [needs] Exige
        [wants] Souhaite
        [in] Dans
        [of] De
        [is] Vaut
        [times] Fois
        [plus] Plus
        [within] Liaisons au plus
        [diseases] Noms des maladies
        [links] Liaisons en plus
        [cut] Liaisons coupées
        [lat] Latitude
        [lon] Longitude
        [population] Population
        [author] Auteur
        [version] Version
        [keep] Les garde
        [reaches] En atteignant
       *[other] { $key }
    }
workshop-value =
    { $word ->
        [blue] bleu
        [yellow] jaune
        [black] noir
        [red] rouge
        [green] vert
        [orange] orange
        [purple] violet
        [setup] le jeu est mis en place
        [turn-start] un tour commence
        [before-draw] les actions sont finies
        [draw] une carte est piochée
        [epidemic] une Épidémie frappe
        [before-infect] la propagation commence
        [infect] des villes sont infectées
        [turn-end] un tour se termine
        [enter] un pion entre dans une ville
        [treat] un joueur traite
        [build] une station est construite
        [cure] un remède est découvert
        [eradicate] une maladie est éradiquée
        [outbreak] une éclosion a lieu
        [next-turn] vient le tour suivant
        [used] elle a servi
        [next-card] sort une carte du même type
        [actions] actions
        [hand-limit] limite de main
        [cure-cards] cartes par remède
        [infected-cards] cartes infectées par remède
        [treat-cubes] cubes traités
        [cards-drawn] cartes piochées
        [infection-rate] vitesse de propagation
        [infect-cards] cartes Propagation
        [flip-cubes] cubes d’une infection
        [epidemic-cubes] cubes d’une Épidémie
        [mutation-cubes] cubes d’une Mutation
        [outbreak-cubes] cubes d’une éclosion
        [outbreak-steps] cases du marqueur d’éclosions
        [cubes] cubes
        [outbreaks] éclosions
        [chains] éclosions en chaîne
        [crossing] passage des cubes
        [eradication] éradication
        [flights] vols
        [share] partage
        [travel] déplacements
        [events] événements
        [entering] entrer
        [leaving] sortir
        [top] dessus
        [bottom] dessous
        [cities] villes
        [stations] stations
        [players] joueurs
        [cards] cartes
        [supply] réserve
        [cures] remèdes
        [epidemics] Épidémies
        [rate] vitesse de propagation
        [turn] tour
        [deck] pioche Joueur
        [player] joueur
        [city] ville
        [table] table
        [infection] propagation
        [any] au choix
        [in] parmi
        [not] sauf
        [leave] un pion quitte une ville
        [discard] une carte est défaussée
        [keep] les laisser
        [reorder] les réordonner
        [discard-one] en défausser une
        [piles] piles d’Épidémie
        [strain] souche virulente
        [quarantine] quarantaine
        [track] piste
        [cross] croix
        [flag] drapeau
        [flame] flamme
        [person] personne
        [shield] bouclier
        [skull] crâne
        [star] étoile
        [nearest] la plus proche
        [most] avec le plus de
        [fewest] avec le moins de
       *[other] { $word }
    }
workshop-word =
    { $id ->
        [power-action] Nouvelle action
        [power-when] Quand
        [power-change] Changer une valeur
        [power-forbid] Interdire
        [power-price] Renchérir
        [power-prevent] Empêcher
        [power-recipe] Autre remède
        [power-steer] Déplacer d’autres pions
        [power-share] Partager librement
        [power-ignore] Ignorer
        [power-like] Pouvoirs du rôle
        [effect-add] Placer des cubes
        [effect-spread] Répandre des cubes
        [effect-remove] Retirer des cubes
        [effect-treat] Traiter
        [effect-cure] Découvrir un remède
        [effect-lose-cubes] Réduire la réserve
        [effect-move] Déplacer un pion
        [effect-build] Construire une station
        [effect-demolish] Retirer des stations
        [effect-mark] Placer un marqueur
        [effect-unmark] Retirer un marqueur
        [effect-discard] Défausser
        [effect-give] Donner une carte
        [effect-take] Reprendre une carte
        [effect-draw] Piocher
        [effect-end] Mettre fin à une carte
        [effect-flip] Révéler une carte Propagation
        [effect-look] Regarder une pioche
        [effect-set-aside] Écarter des cartes
        [effect-put-back] Remettre des cartes
        [effect-intensify] Intensifier
        [effect-actions] Gagner des actions
        [effect-outbreaks] Bouger le marqueur d’éclosions
        [effect-lose] Perdre la partie
        [effect-choose] Choisir
        [effect-either] Un effet au choix
        [effect-roll] Lancer les dés
        [effect-if] Si
        [effect-each] Pour chaque
        [effect-as] Ces joueurs font
        [effect-repeat] Répéter
        [cities-any] toute ville
        [cities-here] votre ville
        [cities-that-city] cette ville
        [cities-card-city] la ville de la carte
        [cities-chosen-city] la ville choisie
        [cities-start] la ville de départ
        [cities-linked] une ville reliée
        [cities-station] une station
        [cities-infected] une ville infectée
        [cities-clean] une ville saine
        [cities-flipped] une ville révélée
        [cities-port] un port
        [cities-linked-to] en liaison avec
        [cities-near] à proximité
        [cities-color] de couleur
        [cities-cubes] avec des cubes
        [cities-marker] avec le marqueur
        [cities-pawn] occupée par
        [cities-nth-flipped] révélée au rang
        [colors-any] toute couleur
        [colors-that-color] cette couleur
        [colors-city-color] la couleur de cette ville
        [colors-card-color] la couleur de cette carte
        [colors-here-color] la couleur de votre ville
        [colors-chosen-color] la couleur choisie
        [colors-strain] la souche virulente
        [colors-cured] une maladie guérie
        [colors-uncured] une maladie non guérie
        [colors-eradicated] une maladie éradiquée
        [colors-of] la couleur que porte
        [colors-present] présente dans
        [players-any] tout joueur
        [players-you] vous
        [players-current] le joueur actif
        [players-next] le joueur suivant
        [players-that-player] ce joueur
        [players-chosen-player] le joueur choisi
        [players-owner] le détenteur de la carte
        [players-everyone] tout le monde
        [players-others] les autres
        [players-at] situé dans
        [players-marker] avec le jeton
        [cards-any] toute carte
        [cards-city-card] une carte Ville
        [cards-event] un événement
        [cards-that-card] cette carte
        [amount-all] tout
        [amount-turn] tout le tour
        [amount-count] le nombre de
        [amount-if] si
        [condition-here] vous êtes dans
        [condition-city] cette ville est
        [condition-color] cette couleur est
        [condition-you] vous êtes
        [condition-player] ce joueur est
        [condition-card] cette carte est
        [condition-holds] vous avez en main
        [condition-cured] un remède existe contre
        [condition-playing] l’équipe comprend
        [condition-option] la partie a
        [condition-phase] l’étape du tour est
        [condition-count] le nombre de
        [condition-not] non
        [condition-either] l’un de
        [effect-uncure] Perdre un remède
        [effect-win] Gagner la partie
        [cities-every] chaque ville
        [colors-every] chaque couleur
       *[other] { $word }
    }

## The workshop's menus explain the words of the pack language.

explained-all-cities-to-pick-84b78c37 = Toutes les villes, pour un choix ou un test.
explained-all-cities-for-an-2683a384 = Toutes les villes, pour un effet sur chacune.
explained-these-cities-narrowed-by-65b95338 = Ces villes, restreintes par les clés voisines.
explained-all-cities-but-these-8317c5fd = Toutes les villes sauf celles-ci.
explained-your-city-54d56aa9 = Votre ville.
explained-the-city-last-picked-c8470e25 = La dernière ville choisie, ou celle que désigne le déclencheur.
explained-the-city-on-that-f8761a3d = La ville de cette carte.
explained-the-city-picked-when-2978b72a = La ville choisie quand cette carte durable est entrée en vigueur.
explained-the-board-s-first-3b30b447 = La première ville du plateau.
explained-the-cities-linked-to-8e4ac2ea = Les villes reliées à la vôtre.
explained-the-cities-with-a-91625694 = Les villes qui ont une station de recherche, ou un hôpital.
explained-the-cities-with-a-b448849f = Les villes qui ont un cube.
explained-the-cities-with-no-b8d3c6a2 = Les villes sans cube.
explained-the-cities-whose-card-2ab3f848 = Les villes dont la carte est dans la défausse Propagation.
explained-the-ports-of-a-fb59b1a6 = Les ports, si le plateau en a.
explained-the-cities-linked-to-63d084fd = Les villes reliées à l’une de celles-ci.
explained-up-to-6-91b08cd6 = Jusqu’à 6.
explained-those-of-these-cities-6dce6426 = Parmi ces villes, celles qui sont au plus petit nombre de liaisons de la vôtre.
explained-the-cities-of-these-c5d5ddfb = Les villes de ces couleurs. Une couleur seule a le même sens.
explained-the-cities-with-so-f42e5c9e = Les villes qui ont ce nombre de cubes.
explained-the-colors-that-are-beb3130b = Les couleurs que l’on additionne.
explained-the-cities-with-a-5ebb636f = Les villes qui ont un marqueur. Son nom seul signifie un ou plus.
explained-how-many-or-how-125195d6 = Combien, ou combien de charges.
explained-the-cities-of-these-2cea2f28 = Les villes de ces joueurs.
explained-of-those-that-fit-ab37a9d0 = Parmi celles qui répondent aux clés voisines, toutes celles qui ont le plus de cubes, de joueurs ou de marqueurs d’un nom donné, si au moins une en a.
explained-cubes-in-cities-of-b9276467 = les cubes dans des villes, de certaines couleurs
explained-the-players-who-fit-e5ea94ff = les joueurs qui conviennent, dans des villes
explained-the-colors-of-the-b36e2718 = Les couleurs des cubes.
explained-likewise-the-fewest-which-4ff14fdd = De même pour le moins, qui peut être zéro.
explained-all-colors-to-pick-a9559e18 = Toutes les couleurs, pour un choix ou un test.
explained-all-colors-for-an-6fda37bc = Toutes les couleurs, pour un effet sur chacune.
explained-these-colors-narrowed-by-c5807c39 = Ces couleurs, restreintes par les clés voisines.
explained-all-colors-but-these-6adb14e5 = Toutes les couleurs sauf celles-ci.
explained-the-color-last-picked-db47da84 = La dernière couleur choisie, ou celle que désigne le déclencheur.
explained-the-color-of-that-b0d059e2 = La couleur de cette ville.
explained-the-color-of-that-8e8561a3 = La couleur de cette carte.
explained-the-color-of-your-ba6eb570 = La couleur de votre ville.
explained-the-color-picked-when-ddb22956 = La couleur choisie quand cette carte durable est entrée en vigueur.
explained-the-virulent-strain-once-fd81547b = La souche virulente, une fois désignée.
explained-the-diseases-whose-cure-cf4a8595 = Les maladies dont le remède est découvert.
explained-the-other-diseases-e531b53c = Les autres maladies.
explained-the-eradicated-diseases-c92304f5 = Les maladies éradiquées.
explained-the-colors-of-these-52ca355a = Les couleurs de ces villes.
explained-the-colors-that-have-33781096 = Les couleurs qui ont un cube dans ces villes.
explained-of-those-that-fit-11fa05fd = Parmi celles qui répondent aux clés voisines, toutes celles qui ont le plus de cubes sur le plateau ou en réserve, si au moins une en a.
explained-cubes-of-colors-in-3d08736c = les cubes de certaines couleurs dans la réserve
explained-all-players-to-pick-1d2bc1e4 = Tous les joueurs, pour un choix ou un test.
explained-these-players-narrowed-by-759d3513 = Ces joueurs, restreints par les clés voisines.
explained-all-players-but-these-1bb46214 = Tous les joueurs sauf ceux-ci.
explained-the-player-whose-turn-3b886c74 = Le joueur dont c’est le tour.
explained-the-player-whose-turn-f010a895 = Le joueur dont le tour vient ensuite.
explained-the-player-last-picked-2c43b3cf = Le dernier joueur choisi, ou celui qui a activé le déclencheur.
explained-the-player-picked-when-cf736492 = Le joueur choisi quand cette carte durable est entrée en vigueur.
explained-the-player-who-played-5280fffc = Le joueur qui a joué ou pioché cette carte durable.
explained-all-players-97922ae7 = Tous les joueurs.
explained-all-players-but-you-da7ed9f7 = Tous les joueurs sauf vous.
explained-the-players-in-these-309712de = Les joueurs présents dans ces villes.
explained-the-players-with-a-f1ff4a9c = Les joueurs qui ont un jeton. Son nom seul signifie un ou plus.
explained-of-those-that-fit-4e35b0f4 = Parmi ceux qui répondent aux clés voisines, tous ceux qui ont le plus de cartes ou de jetons d’un nom donné, si au moins un en a.
explained-cards-in-the-hands-781a868f = les cartes dans les mains désignées par who, ou dans la vôtre
explained-any-card-43e7a304 = N’importe quelle carte.
explained-any-city-card-any-557d14fa = N’importe quelle carte Ville. Un groupe de villes, comme here ou blue, désigne leurs cartes.
explained-any-event-8d6e3659 = N’importe quel événement.
explained-the-card-last-picked-15e38b83 = La dernière carte choisie, dépensée ou piochée.
explained-as-many-as-there-5cf987d0 = Autant qu’il y en a.
explained-as-a-cost-the-0e1e1c69 = Comme coût : tout le tour, avant toute autre action.
explained-the-cities-in-a-2586de31 = les villes d’un groupe
explained-stations-in-cities-38359716 = les stations dans des villes
explained-cures-found-of-colors-a5311f30 = les remèdes découverts, de certaines couleurs
explained-the-outbreak-marker-46b7c906 = le marqueur d’éclosions
explained-epidemics-so-far-649f4a0e = les Épidémies déjà sorties
explained-the-infection-rate-e3d3a4b4 = la vitesse de propagation
explained-actions-left-in-this-32123ff0 = les actions qui restent à ce tour
explained-the-number-of-this-8cd0c70c = le numéro de ce tour, à partir de 1
explained-cards-in-the-player-34901116 = les cartes de la pioche Joueur
explained-where-to-count-bfaab5df = Où compter.
explained-the-colors-to-count-2c104286 = Les couleurs à compter.
explained-whose-cards-or-tokens-03265420 = De qui compter les cartes ou les jetons.
explained-multiplies-it-31418bf5 = Multiplie le nombre.
explained-is-then-added-39bd574e = S’ajoute ensuite.
explained-one-amount-or-another-1291b2e5 = Une quantité ou une autre.
explained-your-city-is-one-b2bf288c = Votre ville est l’une de celles-ci.
explained-that-city-is-one-1fe85ac9 = Cette ville est l’une de celles-ci.
explained-that-color-is-one-df01a45b = Cette couleur est l’une de celles-ci.
explained-you-are-one-of-b75152c4 = Vous êtes l’un de ces joueurs.
explained-that-player-is-one-4e9835c3 = Ce joueur est l’un de ceux-ci.
explained-that-card-is-one-c2e7149b = Cette carte est l’une de celles-ci.
explained-you-hold-one-of-55a0f89d = Vous avez l’une de ces cartes en main. Seulement pour les actions, les événements et les déclencheurs.
explained-one-of-these-diseases-af9bf021 = L’une de ces maladies est guérie.
explained-one-of-these-roles-8a484a95 = L’un de ces rôles est dans l’équipe.
explained-the-game-has-this-c2dd9ec8 = La partie a cette option.
explained-the-turn-is-at-46bb9bb4 = Le tour en est à ce point.
explained-such-as-2-2-415898b2 = Par exemple 2, 2+ ou 0-3.
explained-this-does-not-hold-017aefe8 = Ceci n’est pas vrai.
explained-one-of-these-holds-16f8ab3c = L’une de ces conditions est vraie.
explained-each-of-these-that-fc4e52da = Chacune de celles-ci. Cette ville s’il y en a une, sinon la vôtre.
explained-instead-the-player-picks-0bf8b3eb = À la place : le joueur choisit l’une de celles-ci.
explained-chance-picks-6794b523 = Le hasard choisit.
explained-each-city-s-own-8073b06a = Par défaut, la couleur de chaque ville.
explained-an-eradicated-disease-comes-8d167a2a = Une maladie éradiquée revient.
explained-it-happens-only-if-2542eb1e = Cela n’a lieu que si ceci est vrai.
explained-sends-so-many-cubes-dca7b0e5 = Envoie ce nombre de cubes par chaque liaison d’une ville, comme une éclosion, mais sans éclosion sur place.
explained-that-city-if-there-5d730b63 = Cette ville s’il y en a une, sinon la vôtre.
explained-that-city-s-own-39d45c5f = Par défaut, la couleur de cette ville.
explained-removes-up-to-so-719ca8fc = Retire de chaque ville jusqu’à ce nombre de cubes d’une couleur.
explained-each-of-these-if-52c0852b = Chacune de celles-ci. Par défaut, le joueur en choisit une.
explained-treats-there-as-your-984e6694 = Traite à cet endroit, comme le ferait votre action Traiter.
explained-finds-a-cure-with-abd70205 = Découvre un remède, sans carte.
explained-a-cure-is-lost-7f0c17f1 = Un remède est perdu, et l’éradication avec lui.
explained-cubes-leave-the-supply-e6639290 = Des cubes quittent la réserve pour de bon.
explained-of-each-of-these-6ca2bb30 = De chacune de celles-ci.
explained-moves-pawns-d5e1869d = Déplace des pions.
explained-builds-a-station-moving-eb64c03e = Construit une station, ou en déplace une s’il n’en reste plus.
explained-removes-a-station-e8f55ddd = Retire une station.
explained-places-markers-as-far-96377bb6 = Place des marqueurs, tant qu’il y a de la place.
explained-for-a-marker-on-189c5427 = Pour un marqueur de ville. Cette ville s’il y en a une, sinon la vôtre.
explained-for-a-token-on-97fb6e75 = Pour un jeton de joueur. Par défaut, vous.
explained-one-or-all-its-930c24b7 = Par défaut, un seul, ou toutes ses charges.
explained-takes-markers-or-charges-56a957cb = Retire des marqueurs ou des charges.
explained-you-discard-from-your-f6997d01 = Vous défaussez des cartes de votre main.
explained-how-many-or-all-d752324a = Combien, ou all.
explained-you-give-a-card-6d1249f1 = Vous donnez une carte de votre main.
explained-you-take-a-card-e4f58592 = Vous prenez une carte dans la défausse Joueur.
explained-from-this-player-s-3a17362d = Plutôt dans la main de ce joueur, qui choisit la carte.
explained-you-draw-player-cards-9414c14b = Vous piochez tout de suite des cartes Joueur. Celle qui ne peut aller en main reste sur la pioche, face visible.
explained-ends-a-lasting-card-f0456b40 = Met fin à une carte durable qui n’est pas un événement.
explained-discards-an-infection-card-c4c7c90a = Défausse une carte Propagation sans placer de cube. Sa ville et sa couleur deviennent « cette ville » et « cette couleur ».
explained-everyone-sees-up-to-d811d309 = Tout le monde voit jusqu’à 12 cartes du dessus d’une pioche.
explained-starts-in-the-infection-45dcf792 = commence dans la défausse Propagation
explained-shuffled-into-the-player-fd6719a3 = mélangée à la pioche Joueur après la donne
explained-only-an-infection-card-bf8bee44 = Seule une carte Propagation peut être défaussée.
explained-these-cities-cards-leave-89b12e42 = Les cartes de ces villes quittent la défausse Propagation.
explained-infection-cards-that-were-e42db23a = Les cartes Propagation mises de côté vont dans la défausse.
explained-shuffles-the-infection-discards-0b942f43 = Mélange la défausse Propagation et la remet sur la pioche.
explained-the-current-player-gains-96743cdb = Le joueur actif gagne des actions, ou en perd avec un signe moins, s’il n’a pas encore pioché.
explained-moves-the-outbreak-marker-99153571 = Avance le marqueur d’éclosions, ou le recule avec un signe moins.
explained-the-team-wins-whatever-d5448bd2 = L’équipe gagne, quels que soient ses remèdes et son but.
explained-the-team-loses-5a2758b6 = L’équipe perd.
explained-picks-things-for-the-6013ed33 = Fait des choix pour la suite de cette liste, qui est ignorée s’il n’y a rien à choisir. Une carte choisie est montrée à tous.
explained-the-player-may-stop-f95f23db = Le joueur peut préférer s’arrêter.
explained-the-player-picks-one-93c7039a = Le joueur choisit une liste parmi plusieurs, chacune avec son nom.
explained-rolls-up-to-three-0c60c28c = Lance jusqu’à trois dés de 20 faces au plus.
explained-a-list-for-each-93bcd14c = Une liste pour chaque total ou intervalle qui a un effet.
explained-one-list-or-another-3a841293 = Une liste ou une autre.
explained-a-list-for-each-e0909cb5 = Une liste pour chaque ville, couleur ou joueur, tour à tour.
explained-in-actions-or-turn-644830df = En actions, ou turn. Une action gratuite se joue pendant votre tour, et une fois par tour sauf si une limite en permet plus.
explained-the-players-who-may-e09c5b8f = Les joueurs qui peuvent l’utiliser.
explained-what-the-player-picks-d72b3b5c = Ce que le joueur choisit dans le coup même.
explained-the-player-need-not-3b4855f6 = Le joueur n’est pas obligé de choisir ceci.
explained-what-it-takes-besides-48f2db66 = Ce qu’elle demande en plus.
explained-it-can-be-used-f40ac4c8 = Ne s’utilise que si ceci est vrai.
explained-what-it-does-it-74da55bd = Son effet. Ne s’utilise que si le premier effet change quelque chose.
explained-what-a-player-is-7a806138 = Ce qu’on dit à un joueur qui ne peut pas l’utiliser.
explained-how-often-in-a-b3a9e7b7 = Combien de fois par tour.
explained-how-often-in-a-bf1cf7ab = Combien de fois par partie.
explained-rules-about-this-move-b80f91a5 = Les règles qui visent ce coup la visent aussi.
explained-its-button-in-which-cd56cfe8 = Son bouton, où { "{" }city{ "}" }, { "{" }color{ "}" }, { "{" }player{ "}" } et { "{" }card{ "}" } représentent les choix.
explained-its-line-in-the-46bf3efd = Sa ligne dans le journal, où { "{" }you{ "}" } est le joueur.
explained-the-cities-that-it-23094956 = Les villes concernées.
explained-the-colors-that-it-17fba208 = Les couleurs concernées.
explained-the-players-that-it-362140f7 = Les joueurs concernés. Sur un rôle, vous par défaut.
explained-it-applies-only-while-aca05b40 = Ne s’applique que tant que ceci est vrai.
explained-the-cards-that-it-f4edcecd = Les cartes concernées.
explained-you-may-decline-02217396 = Vous pouvez refuser.
explained-actions-counted-as-a-3607e3e0 = Les actions, comptées au début du tour.
explained-the-hand-limit-which-32d6bff5 = La limite de main, à respecter aussitôt.
explained-cards-for-a-cure-f027c8a2 = Les cartes d’un remède.
explained-cards-of-a-cure-834e4d35 = Les cartes d’un remède qui doivent être celles de villes touchées par la maladie.
explained-cubes-that-a-treatment-fa00c573 = Les cubes que retire un traitement.
explained-cards-in-the-draw-f1bfce04 = Les cartes de l’étape de pioche.
explained-the-infection-rate-e4bf3067 = La vitesse de propagation.
explained-cards-in-an-infect-458d558c = Les cartes d’une étape de propagation.
explained-cubes-for-a-card-deaba891 = Les cubes par carte de l’étape de propagation.
explained-cubes-for-an-epidemic-917c5018 = Les cubes pour la ville d’une Épidémie.
explained-cubes-for-a-mutation-d81bdc45 = Les cubes d’une carte Mutation.
explained-cubes-that-an-outbreak-499b61a9 = Les cubes qu’une éclosion envoie par chaque liaison.
explained-steps-of-the-marker-232247f9 = Les cases du marqueur par éclosion.
explained-adds-this-or-with-a7cd927e = Ajoute ceci, ou le retranche avec un signe moins.
explained-sets-it-3975736a = Fixe la valeur.
explained-the-city-that-the-88ea5c37 = La ville que désigne le coup, sinon celle du joueur.
explained-the-city-in-which-ef5d23ae = La ville où se trouve le pion.
explained-what-each-then-costs-86c3b875 = Ce que chacune coûte alors.
explained-each-use-takes-one-61d1ad85 = Chaque usage en consomme un, et vaut pour le reste de cette carte Propagation.
explained-its-line-in-the-2bb3e2be = Sa ligne dans le journal, avec { "{" }city{ "}" } et { "{" }color{ "}" }.
explained-the-usual-way-is-b01801ee = La façon habituelle n’est plus possible.
explained-you-may-move-these-0fcaed9e = Vous pouvez déplacer les pions de ces joueurs par les moyens ordinaires, comme le vôtre.
explained-on-a-role-these-e7ab6fe3 = Sur un rôle : les cartes de ces villes peuvent être données ou prises dans votre main dans toute ville où vous êtes ensemble.
explained-what-these-cards-or-8610e448 = Ce qu’interdisent ces cartes ou ces marqueurs ne s’applique pas.
explained-while-the-player-is-60320e1e = Tant que le joueur est dans l’une de celles-ci.
explained-the-format-1-a41cef9f = Le format : 1.
explained-the-ruleset-that-it-a13ff386 = La version du jeu sur laquelle il repose, ou la liste de celles avec lesquelles il se joue.
explained-shipped-packs-that-it-0b7b8f57 = Les packs fournis sur lesquels il repose.
explained-a-board-of-its-db496f02 = Son propre plateau, ou des changements à celui de la version du jeu.
explained-names-for-sets-of-df38a6f9 = Des noms pour des groupes de villes.
explained-numbers-of-its-own-49add2c9 = Ses propres valeurs, qui deviennent des réglages. Le nom d’un curseur est une quantité.
explained-a-sentence-or-two-b108a7f4 = Une ou deux phrases pour la préparation de la partie.
explained-built-in-options-that-34601936 = Des options d’origine qui sont alors toujours actives, comme mutation.
explained-by-color-naming-purple-d9d75e60 = Par couleur. Citer purple fait entrer le violet en jeu.
explained-built-in-roles-and-e23c7e9e = Des rôles et des événements d’origine venus d’une autre version du jeu.
explained-roles-cards-actions-and-cd4a3093 = Les rôles, cartes, actions et étapes à retirer.
explained-markers-tokens-and-tracks-d1842a6a = Les marqueurs, jetons et pistes, par nom.
explained-new-roles-by-name-7e778a6f = Les nouveaux rôles, par nom.
explained-new-events-by-name-8541741e = Les nouveaux événements, par nom. Chacun est dans la pioche, sauf si events-per-player est défini.
explained-cards-that-act-when-46254521 = Les cartes qui agissent dès qu’on les pioche, par nom.
explained-actions-for-every-player-8f9e620c = Les actions offertes à tous les joueurs, par nom.
explained-new-steps-of-the-69a134af = Les nouvelles étapes du tour, par nom.
explained-rules-that-always-hold-82cf8c9d = Les règles qui valent toujours.
explained-options-of-its-own-23febbd3 = Ses propres options, par nom.
explained-for-each-language-such-0fda920f = Pour chaque langue, comme fr, les textes du pack avec leur traduction.
explained-the-lowest-value-98113af1 = La valeur la plus basse.
explained-the-highest-77d94ca5 = La plus haute.
explained-what-the-set-up-b57da463 = Son nom dans la préparation de la partie.
explained-without-a-cure-it-de42d5b9 = Sans remède, elle n’est pas non plus nécessaire.
explained-its-cure-is-needed-4e51c89b = Son remède est nécessaire pour gagner.
explained-to-win-it-must-da983521 = Pour gagner, elle doit être guérie ou absente du plateau.
explained-its-own-supply-4a9cb7c5 = Sa propre réserve.
explained-the-cubes-of-the-cc0d9794 = Les cubes des premières villes révélées, jusqu’à 12 villes.
explained-the-infection-rate-after-6518b383 = La vitesse de propagation après 0, 1, 2 Épidémies et plus.
explained-cards-dealt-to-each-515c0386 = Les cartes distribuées à chacun, selon le nombre de joueurs de 2 à 5. Les autres nombres ne peuvent pas jouer.
explained-the-events-are-drawn-0694ba5e = Les événements sont tirés face cachée parmi tous ceux du jeu.
explained-how-many-the-box-dce5c313 = Combien en contient la boîte.
explained-the-pawns-and-the-e73ec230 = Les pions et la première station commencent dans l’une de ces villes, au hasard.
explained-so-many-of-the-82f4071e = Ce nombre de remèdes suffit, parmi ceux qui sont nécessaires.
explained-they-win-only-while-23e6c44b = L’équipe ne gagne que tant que ceci est vrai.
explained-one-player-must-have-460c01d9 = Un joueur doit l’avoir.
explained-a-dealt-team-has-b3596b2f = Une équipe tirée au sort comprend l’un de ceux-ci.
explained-what-players-call-one-da631279 = Son nom pour les joueurs, si ce n’est pas sa clé.
explained-on-the-table-it-3b2f1e2b = Sur la table, c’est une piste.
explained-how-many-one-place-f069f165 = Combien un même endroit peut en contenir : jusqu’à 9 dans une ville. Par défaut, un dans une ville et 99 ailleurs.
explained-what-the-table-s-e55097b6 = Ce que la mise en place propose à la place des niveaux habituels, du plus facile au plus difficile.
explained-how-many-there-are-c060bbb7 = Combien il en existe. Par défaut, sans limite.
explained-with-none-left-the-2578f221 = S’il n’en reste plus, le joueur en prend un dans une autre ville.
explained-what-happens-when-one-ed3d27f2 = Ce qui arrive quand un endroit en atteint ce nombre. Cet endroit est « cette ville », ou « vous ».
explained-all-of-them-are-8323569a = On les retire alors tous.
explained-once-before-the-first-1caf732c = Une fois, avant le premier tour.
explained-a-turn-starts-2a4a59b7 = Un tour commence.
explained-the-actions-are-over-7dc19f27 = Les actions sont terminées.
explained-a-player-card-is-415dc1a1 = Une carte Joueur est piochée.
explained-an-epidemic-is-fully-b1a4f841 = Une Épidémie est entièrement résolue. Elle désigne la ville qu’elle a frappée.
explained-an-infect-step-begins-a65a8c1c = Une étape de propagation commence.
explained-a-city-s-card-ec15030f = La carte d’une ville est résolue à l’étape de propagation.
explained-a-turn-ends-3c788937 = Un tour se termine.
explained-a-pawn-enters-a-9cee57a4 = Un pion entre dans une ville, par tout moyen.
explained-a-pawn-has-left-1782cd33 = Un pion a quitté cette ville, et here est sa destination.
explained-a-player-discards-a-decddac4 = Un joueur défausse une carte, y compris pour payer.
explained-a-player-has-treated-74ac415a = Un joueur a traité.
explained-a-station-is-built-4e4e2a3c = Une station est construite.
explained-a-cure-is-found-0e22d027 = Un remède est découvert.
explained-a-disease-is-eradicated-b2b34523 = Une maladie est éradiquée.
explained-a-city-breaks-out-e9b37c7d = Une éclosion a lieu dans une ville. Les effets viennent une fois sa chaîne terminée.
explained-words-of-your-own-7037fb95 = Un texte de votre cru, affiché après la règle.
explained-what-holds-while-it-f1fb7c82 = Ce qui vaut tant qu’elle reste face visible.
explained-a-moment-or-a-0fc4eae4 = Un moment ou un verbe, comme pour when
explained-the-current-player-s-2cc52990 = le prochain tour du joueur actif commence
explained-one-of-its-triggers-6115ecd4 = l’un de ses déclencheurs, actions ou prevent a eu un effet
explained-another-card-of-its-ef52ab7b = une autre carte de sa pioche prend effet
explained-what-happens-then-2c22b6d3 = Ce qui arrive alors.
explained-how-many-such-cards-deab04ab = Le nombre d’exemplaires de cette carte.
explained-one-of-all-such-8ae28063 = une carte parmi toutes celles de ce type va, face cachée, dans la pile de chaque Épidémie
explained-takes-the-place-of-e83dc190 = remplace une Épidémie ordinaire, et agit après ses cubes, dans cette ville
explained-joins-the-epidemics-of-7a46bfb5 = rejoint les Épidémies de Souche virulente, et dure pour de bon
explained-what-it-does-when-e028d981 = Son effet quand on la pioche.
explained-what-players-call-it-2e2ff488 = Son nom pour les joueurs, si ce n’est pas sa clé.
explained-what-the-table-says-0e8b0082 = Ce que dit la table pendant qu’elle attend.
explained-what-goes-on-3c507a79 = Le bouton qui fait continuer.
explained-from-your-hand-898a6491 = Dans votre main.
explained-from-the-player-discard-273fd063 = Dans la défausse Joueur.
explained-cards-from-your-hand-920cce31 = Des cartes de votre main.
explained-a-card-that-you-8760fabc = Une carte que vous montrez et gardez.
explained-a-marker-from-your-72427474 = Un marqueur pris dans votre ville, devant vous ou sur la table.
explained-how-many-to-discard-825d0fe6 = Combien en défausser ou en dépenser.
explained-cards-of-the-disease-f1da0abf = Les cartes de la couleur de la maladie.
explained-cards-of-each-other-331a7c56 = Les cartes de chaque autre couleur.
explained-cards-of-any-color-e3227fe3 = Les cartes de n’importe quelle couleur.
explained-two-cards-of-another-b9e73a60 = Deux cartes d’une autre couleur en valent une de la sienne.
explained-where-it-works-at-57a47c51 = Où cela fonctionne. Par défaut, dans une station.
explained-where-the-pawns-and-5c18ab83 = Où commencent les pions et la première station. Par défaut, la première ville.
explained-names-for-the-diseases-ce78c499 = Les noms des maladies, par couleur.
explained-further-links-each-a-63ac08ff = Des liaisons en plus, chacune étant une liste de deux villes.
explained-links-to-take-away-9b958cad = Les liaisons à supprimer.
explained-these-cities-and-all-94142d96 = Ces villes, et toutes celles qui en sont à quelques liaisons.
explained-the-cities-at-these-9f8d5070 = Les villes à ces rangs dans la défausse Propagation.
explained-whoever-has-the-role-1b602b31 = Qui a le rôle, joue la carte ou relève de la règle.
explained-a-number-in-the-ab95a4be = Un nombre de la partie, par exemple de cubes, de cartes ou de marqueurs.
explained-a-number-in-the-81cc941b = Un nombre de la partie est dans un intervalle.
explained-places-cubes-which-may-a2f90b78 = Place des cubes, ce qui peut causer des éclosions.
explained-what-the-player-s-3b175f1c = Le nom du choix du joueur.
explained-the-button-for-the-c4a2860b = Le bouton du choix du joueur.
explained-the-log-s-line-30f0bff4 = La ligne du journal pour le choix du joueur.
explained-if-not-each-is-d17ff2ff = Sinon, chacune est aussitôt défaussée.
explained-each-of-these-players-094a08aa = Chacun de ces joueurs fait quelque chose.
explained-does-something-up-to-d710ecb7 = Fait quelque chose jusqu’à 12 fois.
explained-something-more-to-spend-938b2ca3 = Une façon de plus de dépenser une action.
explained-it-is-free-and-1c0e8520 = Elle est gratuite, et s’utilise quand un événement peut se jouer.
explained-something-happens-at-a-60c49df3 = Quelque chose se produit à un moment donné, par exemple au début d’un tour.
explained-more-or-fewer-actions-b575ff45 = Plus ou moins d’actions, de cartes en main, de cartes pour un remède, de cubes, etc.
explained-rules-out-an-action-f9f0816c = Interdit une action, un événement, ou d’entrer dans une ville ou d’en sortir.
explained-an-action-takes-longer-724740df = Une action prend plus de temps.
explained-stops-cubes-or-outbreaks-38f4897d = Arrête des cubes ou des éclosions.
explained-another-set-of-cards-af715423 = Un autre ensemble de cartes qui découvre un remède.
explained-all-the-powers-of-10909118 = Tous les pouvoirs d’un rôle d’origine.
explained-the-game-s-own-7c3edfc5 = Les nombres du jeu lui-même, comme les cartes pour un remède.
explained-powers-that-hold-for-b19dedec = Des pouvoirs qui valent pour tous les joueurs, toute la partie.
explained-one-marker-to-a-6c4260e0 = Un seul marqueur par lieu, utilisable ce nombre de fois.
explained-the-rules-that-hold-cf97a403 = Les règles qui valent là où se trouve le marqueur, ou pour qui le détient.
