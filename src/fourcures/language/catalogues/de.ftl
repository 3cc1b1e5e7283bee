### German. Model-translated from the catalogues in en/. A player is "du", and the team "ihr".
###
### Terms: Zug (turn); Schritt (move); Phase (step of a turn); Aktion; Spielerkarte, Stadtkarte,
### Infektionskarte; Ereignis; Spielerstapel, Infektionsstapel (decks); Ablagestapel, short Ablage;
### Vorrat; Figur; Seuche; Seuchenwürfel, short Würfel (cube); Spielwürfel, Wurf (die, roll);
### Plättchen (token); Marker; Verbindung (link); Spielplan (board, map); Forschungslabor, short
### Labor; Heilmittel; ausgerottet; Ausbruch; Infektionsquote; Handlimit; Rolle; Platz (seat);
### Gastgeber; Partie; Spielstand (save); Stellung (position); Verteilung (deal); Tipp (hint);
### Regelwerk; Herausforderung; Paket (pack); Regler (dial); Werkstatt; Brettspiel (cardboard).
###
### A `.gender` says how a word inflects. A role is `feminine`, `masculine`, or a masculine whose
### accusative adds an ending: `weak-n`, `weak-en`. A colour is a noun, and its `.gender` is its id,
### from which a sentence makes the adjective.


## Every game

color-blue = Blau
    .title = Blau
    .gender = blue
color-yellow = Gelb
    .title = Gelb
    .gender = yellow
color-black = Schwarz
    .title = Schwarz
    .gender = black
color-red = Rot
    .title = Rot
    .gender = red
color-green = Grün
    .title = Grün
    .gender = green
color-orange = Orange
    .title = Orange
    .gender = orange
color-purple = Lila
    .title = Lila
    .gender = purple
# This and `some-cubes` are accusative.
a-cube =
    { $hue ->
        [named] einen { $disease }-Würfel
       *[other]
            einen { $hue ->
                [blue] blauen
                [yellow] gelben
                [black] schwarzen
                [red] roten
                [green] grünen
                [orange] orangen
               *[purple] lila
            } Würfel
    }
some-cubes =
    { $count ->
        [one] { a-cube }
       *[other]
            { $hue ->
                [named] { $count } { $disease }-Würfel
               *[other]
                    { $count } { $hue ->
                        [blue] blaue
                        [yellow] gelbe
                        [black] schwarze
                        [red] rote
                        [green] grüne
                        [orange] orange
                       *[purple] lila
                    } Würfel
            }
    }
region-name = die Region um { $cities }
stage-setup = Wähle eine Startstadt
stage-actions = Führe eine Aktion aus
stage-draw =
    { $count ->
        [1] Ziehe eine Spielerkarte
        [2] Ziehe zwei Spielerkarten
       *[other] Ziehe { $count } Spielerkarten
    }
    .next = Karten ziehen
stage-intensify = Mische die Infektionsablage und lege sie oben auf den Stapel
    .next = Verschärfen
stage-epidemic = Eine zweite Epidemie folgt
    .next = Zweite Epidemie
stage-infect = Decke eine Infektionskarte auf
    .next = Infizieren
prompt-discard =
    { $count ->
        [one] Wirf bis auf eine Karte ab
       *[other] Wirf bis auf { $count } Karten ab
    }
ending-won = Alle Seuchen sind besiegt. Das Team gewinnt!
ending-lost-outbreaks = Der Ausbruchsmarker hat das letzte Feld erreicht. Das Team verliert.
ending-lost-cubes = Ein Seuchenwürfel musste gelegt werden, doch der Vorrat war leer. Das Team verliert.
ending-lost-color = Ihr musstet { a-cube } legen, doch der Vorrat hatte keinen mehr. Das Team verliert.
ending-lost-by-rule = Eine Regel dieser Variante beendet die Partie. Das Team verliert.
ending-lost-cards = Der Spielerstapel ist aufgebraucht, und damit auch die Zeit. Das Team verliert.
card-epidemic = Epidemie
    .text = Die Infektionsquote steigt, die Stadt der untersten Infektionskarte erhält drei Würfel, und die Infektionsablage kommt gemischt oben auf den Stapel.
move-pass = Beenden
    .label = Passen
    .told = { $seat } passt.
    .needs = Die Aktionen dieses Zuges sind vorbei.
move-next = Weiter
    .label = Weiter
    .needs = Nutze erst die übrigen Aktionen oder passe.
move-discard = Abwerfen
    .label = { $card } abwerfen
    .told = { $seat } wirft { $card } ab.
    .needs = Abwerfen darf nur, wer über dem Handlimit ist, und nur aus der eigenen Hand.
move-done = Fertig
    .label = Hier aufhören
move-remove = Würfel entfernen
    .label = Aus { $city } { a-cube } entfernen
move-top = Einordnen
    .label = { $card } an die nächste Stelle von oben legen
    .told = { $seat } legt { $card } an die nächste Stelle von oben.
move-offer = Übergeben
    .label = { $card } übergeben
move-decline = Ablehnen
    .label = Ablehnen
    .told = { $seat } lehnt ab.
move-give = Geben
    .label = { $card } an { $player } geben
    .needs = Du kannst nur die Karte der Stadt geben, in der du stehst.
move-take = Nehmen
    .label =
        { $has_card ->
            [yes] { $card } von { $player } nehmen
           *[no] Eine Karte von { $player } nehmen
        }
    .told = { $seat } bittet { $player } um eine Karte.
    .needs = Du kannst nur die Karte der Stadt nehmen, in der ihr beide steht.
move-treat = Behandeln
    .label = { $disease } behandeln
    .told = { $seat } behandelt { $disease }.
    .needs = In deiner Stadt liegt kein Würfel.
prompt-take-request = Übergib eine Karte oder lehne ab
prompt-remove-cubes = Entferne einen Würfel aus einer beliebigen Stadt
event-label = { $use } spielen
event-told = { $seat } spielt { $use }.
ruleset-base = Grundspiel
    .summary = Reist als Team um die Welt, haltet vier Seuchen in Schach und findet rechtzeitig die Heilmittel.
ruleset-on-the-brink = Auf Messers Schneide
    .summary = Mehr Rollen und Ereignisse, ein fünfter Platz und zwei Herausforderungen: eine Mutation und ein virulenter Stamm.
ruleset-contagious-purple = Ansteckendes Lila
    .summary = Eine Fan-Variante: Eine unheilbare lila Seuche breitet sich per Wurf aus, und ihr dürft Städte abriegeln.
ruleset-iberia = Iberia
    .summary = Spanien und Portugal 1848: Verlegt Gleise, reinigt Wasser und erforscht vier Seuchen.
difficulty-4 = Einstieg
difficulty-5 = Normal
difficulty-6 = Heldenhaft
difficulty-7 = Legendär
preset-casual = Locker
option-closed-hands = Verdeckte Hände
    .text = Alle sehen nur ihre eigenen Karten.
option-four-card-hands = Vier Startkarten
    .text = Zu viert beginnen alle mit vier Karten.
option-light-start = Sanfter Start
    .text = Zu Beginn werden sechs statt neun Städte infiziert.
option-strict-events = Strenge Ereignisse
    .text = Während einer Epidemie wird kein Ereignis gespielt.
option-loose-epidemics = Lose Epidemien
    .text = Epidemien können überall im Stapel liegen.
option-discard-whole-hand = Ganze Hand abwerfen
    .text = Wer das Handlimit überschreitet, behält nur die eben erhaltenen Karten.
setting-actions = Aktionen pro Zug
setting-hand-limit = Handlimit
setting-cure-cards = Karten pro Heilmittel
setting-outbreak-limit = Ausbrüche bis zur Niederlage
setting-cubes = Würfel pro Farbe
setting-purple-cubes = Lila Würfel
setup-role-twice = Die Rolle { $role } kann nicht zweimal vergeben werden.
setup-role-required =
    In dieser Partie muss jemand { $role-gender ->
        [feminine] die { $role }
        [other] die Rolle { $role }
        [weak-n] den { $role }n
        [weak-en] den { $role }en
       *[masculine] den { $role }
    } spielen.
setup-too-many-epidemics = Mit diesen Optionen gibt es 1 bis { $most } Epidemien, nicht { $count }.
setup-too-few-cubes = Der Aufbau kann { $needed } Würfel einer Farbe brauchen, also müssen es { $needed } bis { $most } sein, nicht { $count }.
setup-too-few-cards = Zum Austeilen braucht es { $needed } Spielerkarten, und dieses Spiel hat nur { $count }.
setup-too-few-roles =
    Dieses Spiel hat { $count ->
        [one] eine Rolle
       *[other] { $count } Rollen
    }, zu wenig für { $players } Spieler.
option-cardboard = Brettspiel
    .text = Du spielst mit der Schachtel und gibst jede Karte und jeden Wurf ein.
move-show-card = Karte eingeben
    .label = { $card }
move-show-number = Wurf eingeben
    .label = { $total }
move-show-color = Seuche eingeben
    .label = { $disease }
move-show-seat = Spieler eingeben
    .label = { $player }
move-show-role = Rolle eingeben
    .label = { $role }
prompt-show-draw = Gib die Spielerkarte ein, die { $player } erhält
prompt-show-look = Gib die nächste Karte oben vom Spielerstapel ein
prompt-show-top = Gib die nächste Karte oben vom Infektionsstapel ein
prompt-show-bottom = Gib die unterste Karte des Infektionsstapels ein
prompt-show-roll = Gib die Augensumme ein
prompt-show-pick = Wähle zufällig und gib das Ergebnis ein
prompt-show-role = Gib die Rolle ein, die { $player } erhält
why-shown-is-held = { $card } ist auf der Hand von { $seat }.
why-shown-is-discarded = { $card } liegt auf dem Spieler-Ablagestapel.
why-shown-is-flipped = { $card } liegt auf dem Infektions-Ablagestapel.
why-shown-already = { $card } wurde gerade eingegeben.
why-shown-not-in-deck = { $card } ist nicht in diesem Stapel.
why-shown-in-other-layer =
    { $top ->
        [yes] { $card } liegt tiefer: Zuerst kommen die Karten, die gemischt obenauf gelegt wurden.
       *[no] { $card } kann nicht unten liegen: Die Karte wurde gemischt obenauf gelegt.
    }
why-shown-no-epidemic = Jetzt kann keine Epidemie kommen: In diesem Teil des Stapels ist keine mehr.
why-shown-other-epidemic = { $card } gehört nicht zu den Epidemien, die kommen können.
why-shown-must-be-epidemic = Das ist die letzte Karte ihres Teilstapels, und dessen Epidemie steht noch aus.

## The base game

move-drive = Fahren
    .label =
        { $has_pawn ->
            [yes] { $pawn } nach { $city } fahren
           *[no] Nach { $city } fahren
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } fährt { $pawn } nach { $city }.
           *[no] { $seat } fährt nach { $city }.
        }
    .needs = Eine Fahrt folgt einer Verbindung.
    .far = { $there } ist nicht mit { $here } verbunden.
move-direct = Direktflug
    .label =
        { $has_pawn ->
            [yes] Direktflug für { $pawn } nach { $city }
           *[no] Direktflug nach { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } fliegt { $pawn } direkt nach { $city }.
           *[no] { $seat } fliegt direkt nach { $city }.
        }
    .needs = Ein Direktflug kostet die Karte einer anderen Stadt.
    .far = Ein Direktflug dorthin kostet die Karte { $there }.
move-charter = Charterflug
    .label =
        { $has_pawn ->
            [yes] Charterflug für { $pawn } nach { $city }
           *[no] Charterflug nach { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } chartert für { $pawn } einen Flug nach { $city }.
           *[no] { $seat } chartert einen Flug nach { $city }.
        }
    .needs = Ein Charterflug kostet die Karte der Stadt, in der du stehst.
    .far = Ein Charterflug ab { $here } kostet die Karte { $here }.
move-shuttle = Zubringerflug
    .label =
        { $has_pawn ->
            [yes] Zubringerflug für { $pawn } nach { $city }
           *[no] Zubringerflug nach { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } schickt { $pawn } per Zubringerflug nach { $city }.
           *[no] { $seat } nimmt den Zubringerflug nach { $city }.
        }
    .needs = Ein Zubringerflug führt von einem Forschungslabor zu einem anderen.
    .far = Ein Zubringerflug braucht Forschungslabore in { $here } und in { $there }.
move-build = Bauen
    .label =
        { $has_from ->
            [yes] Forschungslabor aus { $from } hierher verlegen
           *[no] Forschungslabor bauen
        }
    .told =
        { $has_from ->
            [yes] { $seat } baut ein Forschungslabor und gibt dafür das in { $from } auf.
           *[no] { $seat } baut ein Forschungslabor.
        }
    .needs = Bauen kostet die Karte der Stadt, in der du stehst.
move-cure = Heilen
    .label = Heilmittel gegen { $disease } entdecken
    .told = { $seat } entdeckt das Heilmittel gegen { $disease }.
    .needs = Du musst bei einem Forschungslabor stehen.
piece-stations = Forschungslabor
why-has-station = { $city } hat schon ein Forschungslabor.
why-name-a-station =
    { $count ->
        [6] Alle sechs Labore sind gebaut. Nenne mit `from CITY` eines, das verlegt wird.
       *[other] Alle Labore sind gebaut. Nenne mit `from CITY` eines, das verlegt wird.
    }
why-stations-left = Ein Labor wird nur verlegt, wenn der Vorrat keines mehr hat.
why-no-station-to-move = { $city } hat kein Labor, das sich verlegen ließe.
role-medic = Sanitäter
    .text = Beim Behandeln entfernt er alle Würfel der Farbe. Eine geheilte Seuche verschwindet ohne Aktion aus seiner Stadt und bleibt ihr fern.
    .gender = masculine
role-scientist = Wissenschaftlerin
    .text = Ein Heilmittel kostet sie eine Karte weniger.
    .gender = feminine
role-researcher = Forscherin
    .text = Jede Stadtkarte darf von ihrer Hand zu jemandem in derselben Stadt wechseln.
    .gender = feminine
role-operations-expert = Betriebsexperte
    .text = Baut ohne Karte. Fliegt einmal pro Zug für eine beliebige Stadtkarte von einem Forschungslabor in eine beliebige Stadt.
    .gender = weak-n
move-fly = Betriebsflug
    .label = Mit der Karte { $card } nach { $city } fliegen
    .told = { $seat } fliegt mit der Karte { $card } nach { $city }.
    .needs = Dieser Flug beginnt bei einem Forschungslabor und kostet eine Stadtkarte von deiner Hand.
why-flown = Dieser Flug geht nur einmal pro Zug.
role-dispatcher = Logistiker
    .text = Fährt und fliegt andere Figuren und zahlt dafür aus der eigenen Hand, oder ruft eine Figur in eine Stadt, in der schon eine steht.
    .gender = masculine
move-summon = Rufen
    .label = { $pawn } nach { $city } rufen
    .told = { $seat } ruft { $pawn } nach { $city }.
    .needs = Eine Figur wird in eine andere Stadt gerufen, in der schon eine Figur steht.
role-quarantine-specialist = Quarantänespezialistin
    .text = In ihrer Stadt und in allen damit verbundenen Städten wird kein Würfel gelegt, und es gibt dort keinen Ausbruch.
    .gender = feminine
role-contingency-planner = Krisenmanager
    .text = Verwahrt als Aktion ein abgeworfenes Ereignis auf der Rollenkarte. Wird es von dort gespielt, kommt es aus dem Spiel.
    .gender = masculine
move-retrieve-event = Holen
    .label = { $card } zurückholen
    .told = { $seat } holt { $card } zurück.
    .needs = Zurückholen lässt sich nur ein Ereignis vom Spieler-Ablagestapel.
why-event-stored = Auf der Rollenkarte liegt schon ein Ereignis.
piece-stored = Verwahrtes Ereignis
card-airlift = Lufttransport
    .text = Versetze eine beliebige Figur in eine beliebige Stadt.
    .use = Lufttransport ({ $pawn } nach { $city })
    .needs = Keine Figur lässt sich bewegen.
card-government-grant = Staatszuschuss
    .text = Baue ohne Karte ein Forschungslabor in einer beliebigen Stadt.
    .use =
        { $has_from ->
            [yes] Staatszuschuss in { $city } (mit dem Labor aus { $from })
           *[no] Staatszuschuss in { $city }
        }
    .needs = Jede Stadt hat ein Forschungslabor.
card-one-quiet-night = Eine ruhige Nacht
    .text = Die nächste Infektionsphase, die noch nicht begonnen hat, fällt aus.
log-quiet-night = Die Nacht bleibt ruhig: Keine Stadt wird infiziert.
card-resilient-population = Zähe Bevölkerung
    .text = Die Karte einer Stadt auf dem Infektions-Ablagestapel kommt aus dem Spiel. Auch während einer Epidemie spielbar, direkt vor dem Mischen.
    .use = Zähe Bevölkerung für { $city }
    .needs = Dafür braucht es eine Stadt, deren Karte auf dem Infektions-Ablagestapel liegt.
card-forecast = Prognose
    .text = Sieh dir die obersten sechs Infektionskarten an und ordne sie nach Belieben.
    .needs = Der Infektionsstapel ist leer.
prompt-forecast = Wähle die nächste Infektionskarte von oben

## On the Brink

role-generalist = Generalistin
    .text = Hat in jedem Zug eine Aktion mehr.
    .gender = feminine
role-archivist = Archivar
    .text = Darf eine Karte mehr halten. Nimmt einmal pro Zug als Aktion die Karte seiner Stadt vom Spieler-Ablagestapel.
    .gender = masculine
move-retrieve-city = Holen
    .label = { $card } zurückholen
    .told = { $seat } holt { $card } zurück.
    .needs = Zurückholen lässt sich nur die Karte deiner Stadt, vom Spieler-Ablagestapel.
why-retrieved = Eine Karte lässt sich nur einmal pro Zug zurückholen.
role-containment-specialist = Eindämmungsexperte
    .text = Betritt er eine Stadt, entfernt er einen Würfel jeder Farbe, von der dort mindestens zwei liegen.
    .gender = weak-n
role-epidemiologist = Epidemiologin
    .text = Nimmt einmal in ihrem Zug ohne Aktion eine beliebige Stadtkarte von jemandem in ihrer Stadt.
    .gender = feminine
move-collect = Einsammeln
    .label =
        { $has_card ->
            [yes] { $card } von { $player } einsammeln
           *[no] Eine Karte von { $player } einsammeln
        }
    .told = { $seat } bittet { $player } um eine Karte.
    .needs = Es gibt keine Stadtkarte zum Einsammeln.
prompt-collect-request = Übergib eine Karte oder lehne ab
why-collected = Eine Karte lässt sich nur einmal pro Zug einsammeln.
why-collect-on-own-turn = Die Epidemiologin sammelt nur in ihrem eigenen Zug ein, bevor die Karten gezogen werden.
role-field-operative = Feldforscher
    .text = Behält einmal pro Zug als Aktion einen Würfel aus seiner Stadt als Probe. Drei Proben einer Farbe ersetzen zwei Karten für ihr Heilmittel.
    .gender = masculine
move-sample = Probe
    .label = Probe von { $disease } nehmen
    .told = { $seat } nimmt eine Probe von { $disease }.
    .needs = Eine Probe ist ein Würfel aus deiner Stadt.
move-release = Freigeben
    .label = Probe von { $disease } freigeben
    .told = { $seat } gibt eine Probe von { $disease } frei.
    .needs = So eine Probe hast du nicht.
move-cure-with-samples = Heilen
    .label =
        { $has_samples ->
            [yes] Heilmittel gegen { $disease } mit Proben entdecken
           *[no] Heilmittel gegen { $disease } entdecken
        }
    .told =
        { $has_samples ->
            [yes] { $seat } entdeckt mit Proben das Heilmittel gegen { $disease }.
           *[no] { $seat } entdeckt das Heilmittel gegen { $disease }.
        }
    .needs = Du musst bei einem Forschungslabor stehen.
why-sampled = Eine Probe lässt sich nur einmal pro Zug nehmen.
why-too-few-samples = Du hast keine drei Proben von { $disease }.
piece-samples = Probe
role-troubleshooter = Problemlöserin
    .text = Sieht zu Beginn ihres Zuges so viele Infektionskarten, wie die Quote angibt. Behält die Karte eines Direktflugs.
    .gender = feminine
card-borrowed-time = Geliehene Zeit
    .text = Wer am Zug ist, erhält zwei Aktionen mehr. Spiele die Karte während der Aktionen oder direkt danach.
card-commercial-travel-ban = Reiseverbot
    .text = Die Infektionsquote ist 1, bis der nächste Zug des aktiven Spielers beginnt.
card-mobile-hospital = Mobiles Krankenhaus
    .text = Für den Rest dieser Aktionen verliert jede Stadt, in die der aktive Spieler fährt, einen Würfel.
prompt-mobile-hospital = Wähle den Würfel, der entfernt wird
card-new-assignment = Neue Aufgabe
    .text = Ein Spieler tauscht seine Rolle gegen eine, die niemand hat.
    .use = Neue Aufgabe ({ $player } wird { $role })
    .needs = Die neue Rolle muss zu diesem Spiel gehören und noch frei sein.
why-role-is-required =
    Das Team muss { $role-gender ->
        [feminine] die { $role }
        [other] die Rolle { $role }
        [weak-n] den { $role }n
        [weak-en] den { $role }en
       *[masculine] den { $role }
    } behalten.
card-rapid-vaccine-deployment = Schnelle Impfaktion
    .text = Entferne direkt nach einem Heilmittel bis zu fünf Würfel dieser Seuche aus einer Gruppe verbundener Städte.
    .needs = Das geht nur direkt nach einem Heilmittel, und Würfel dieser Seuche müssen auf dem Spielplan liegen.
prompt-vaccinate = Entferne einen Würfel der geheilten Seuche
card-re-examined-research = Überprüfte Forschung
    .text = Ein Spieler nimmt eine beliebige Stadtkarte vom Spieler-Ablagestapel.
    .use = Überprüfte Forschung ({ $card } für { $player })
    .needs = Dafür braucht es eine Stadtkarte auf dem Spieler-Ablagestapel.
card-remote-treatment = Fernbehandlung
    .text = Entferne bis zu zwei Würfel, egal wo.
    .needs = Auf dem Spielplan liegt kein Würfel.
card-special-orders = Sonderbefehl
    .text = Für den Rest dieser Aktionen darf der aktive Spieler eine weitere Figur fahren und fliegen.
    .use = Sonderbefehl für { $player }
    .needs = Dafür braucht es eine andere Figur als die des aktiven Spielers.
option-mutation = Mutation
    .text = Eine fünfte, lila Seuche kann überall auftauchen. Heilt sie oder räumt sie ab.
card-mutation = Mutation
    .text = Die Stadt der untersten Infektionskarte erhält einen lila Würfel.
card-mutation-threatens = Drohende Mutation
    .text = Die Stadt der untersten Infektionskarte erhält drei lila Würfel.
card-mutation-spreads = Wandernde Mutation
    .text = Die Städte der drei untersten Infektionskarten erhalten je einen lila Würfel.
card-mutation-intensifies = Erstarkende Mutation
    .text = Jede Stadt mit genau zwei lila Würfeln erhält einen dritten.
move-resolve = Zuerst ausführen
    .label = { $card } zuerst ausführen
    .told = { $seat } führt { $card } zuerst aus.
prompt-mutation-events = Wähle die Mutation, die zuerst ausgeführt wird
option-virulent-strain = Virulenter Stamm
    .text = Jede Epidemie gibt einer Seuche eine neue Tücke.
log-strain =
    { $hue ->
        [named] { $disease } ist der virulente Stamm.
       *[other]
            Die { $hue ->
                [blue] blaue
                [yellow] gelbe
                [black] schwarze
                [red] rote
                [green] grüne
                [orange] orange
               *[purple] lila
            } Seuche ist der virulente Stamm.
    }
piece-strain = Virulenter Stamm
piece-effects = Wirkung des Stamms
piece-strain-cubes-lost = Verlorene Würfel des Stamms
why-purple-no-strain = Der Stamm ist eine der Seuchen, die eigene Städte haben.
why-effect-needs-strain = Eine Wirkung braucht die Angabe `strain`.
why-loss-needs-strain = Verlorene Würfel brauchen die Angabe `strain`.
card-chronic-effect = Chronische Wirkung
    .text = Ab jetzt erhält eine aufgedeckte Stadt des Stamms zwei Würfel, wenn sie keinen des Stamms hat.
card-complex-molecular-structure = Komplexe Molekülstruktur
    .text = Ab jetzt kostet das Heilmittel gegen den Stamm eine Karte mehr.
card-government-interference = Staatliche Einmischung
    .text = Ab jetzt verlässt keine Figur eine Stadt mit Würfeln des Stamms, bevor der aktive Spieler ihn dort in diesem Zug behandelt hat.
why-interference = Wegen der Staatlichen Einmischung muss der Stamm behandelt werden, bevor eine Figur abreist.
card-rate-effect = Quoteneffekt
    .text = Ab jetzt deckt eine Infektionsphase eine Karte mehr auf, wenn sie eine Stadt des Stamms trifft.
card-slippery-slope = Abwärtsspirale
    .text = Ab jetzt rückt jeder Ausbruch des Stamms den Marker um zwei Felder vor.
card-hidden-pocket = Verborgenes Nest
    .text = Ist der Stamm ausgerottet, kehrt er zurück: mit einem Würfel in jeder seiner Städte auf dem Infektions-Ablagestapel.
card-unacceptable-loss = Untragbare Verluste
    .text = Vier Würfel des Stamms verlassen den Vorrat für immer.
card-uncounted-populations = Dunkelziffer
    .text = Jede Stadt mit genau einem Würfel des Stamms erhält einen zweiten.

## Iberia

move-start = Starten
    .label = In { $city } starten
    .told = { $seat } startet in { $city }.
    .needs = Du startest in einer Stadt, deren Karte du hast.
move-carriage = Kutsche
    .label = Mit der Kutsche nach { $city }
    .told = { $seat } fährt mit der Kutsche nach { $city }.
    .needs = Eine Kutsche folgt einer einzelnen Verbindung.
move-train = Bahn
    .label =
        { $has_passenger ->
            [yes] Mit { $passenger } per Bahn nach { $city }
           *[no] Mit der Bahn nach { $city }
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } fährt mit { $passenger } per Bahn nach { $city }.
           *[no] { $seat } fährt mit der Bahn nach { $city }.
        }
    .needs = Die Bahn braucht durchgehende Gleise ab deiner Stadt.
move-ship = Schiff
    .label = Mit der Karte { $card } nach { $city } segeln
    .told = { $seat } segelt mit der Karte { $card } nach { $city }.
    .needs = Die Überfahrt kostet eine Stadtkarte in der Farbe des Ziels.
move-free-ship = Schiff
    .label =
        { $has_passenger ->
            [yes] Mit { $passenger } nach { $city } segeln
           *[no] Nach { $city } segeln
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } segelt mit { $passenger } nach { $city }.
           *[no] { $seat } segelt nach { $city }.
        }
    .needs = Ein Schiff fährt von einem Hafen zu einem anderen.
why-fare =
    Die Überfahrt kostet eine { $color-gender ->
        [blue] blaue
        [yellow] gelbe
        [black] schwarze
        [red] rote
        [green] grüne
        [orange] orange
        [purple] lila
       *[other] { $color }
    } Stadtkarte von deiner Hand.
why-no-passenger = Du darfst niemanden mitnehmen.
why-passenger-here = Mitnehmen kannst du nur eine andere Figur in deiner Stadt.
option-no-ships = Ohne Schiffe
    .text = Es gibt keine Schiffe und daher auch keinen Seemann.
setup-no-sailor = Mit „Ohne Schiffe“ gibt es keinen Seemann.
piece-rails = Gleis
move-rail = Gleis legen
    .label = Gleis nach { $city } legen
    .told = { $seat } legt ein Gleis nach { $city }.
    .needs = Jede durchgezogene Verbindung deiner Stadt hat schon ihr Gleis.
move-lay = Gleis legen
    .label = Gleis von { $from } nach { $to } legen
    .told = { $seat } legt ein Gleis von { $from } nach { $to }.
why-no-solid-link = Zwischen { $here } und { $there } gibt es keine durchgezogene Verbindung.
why-railroad-there = Zwischen { $here } und { $there } liegt schon ein Gleis.
why-no-railroad-left = Im Vorrat ist kein Gleis mehr.
piece-hospitals = Hospital
move-hospital = Hospital bauen
    .label = Hospital bauen
    .told = { $seat } baut ein Hospital.
    .needs = Bauen kostet die Karte deiner Stadt.
why-has-hospital = Deine Stadt hat schon ihr Hospital.
move-research = Erforschen
    .label = { $disease } erforschen
    .told = { $seat } erforscht { $disease }.
    .needs = Du musst beim Hospital dieser Seuche stehen.
piece-water = Wasserplättchen
move-purify = Wasser reinigen
    .label =
        { $has_extra ->
            [yes] Reinige { $region } mit der Karte { $card }, mit Zusatzplättchen
           *[no] Reinige { $region } mit der Karte { $card }
        }
    .told =
        { $has_extra ->
            [yes] { $seat } reinigt { $region } mit der Karte { $card } und legt ein Plättchen mehr.
           *[no] { $seat } reinigt { $region } mit der Karte { $card }.
        }
    .needs = Reinigen kostet eine Stadtkarte in der Farbe einer Stadt an der Region oder einer erforschten Seuche.
move-region = Region wählen
    .label = Wähle { $region }
    .told = { $seat } wählt { $region }.
prompt-spend-water = Wähle die Region, deren Plättchen { $city } schützt
log-water-stops = Sauberes Wasser hält { some-cubes } von { $city } fern.
why-no-token-left = Im Vorrat ist kein Wasserplättchen mehr.
why-region-far = Diese Region grenzt nicht an deine Stadt.
why-no-extra-token = Für ein Zusatzplättchen braucht es den Agronomen und drei Plättchen im Vorrat.
role-agronomist = Agronom
    .text = Legt als Aktion ohne Karte ein Wasserplättchen in eine angrenzende Region. Darf beim Reinigen ein drittes Plättchen legen.
    .gender = weak-en
move-water = Plättchen legen
    .label = Wasserplättchen in { $region } legen
    .told = { $seat } legt ein Wasserplättchen in { $region }.
    .needs = Die Region muss an deine Stadt grenzen.
role-nurse = Krankenschwester
    .text = Ihr Plättchen liegt in einer Region neben ihr und zieht mit ihr weiter. In die Städte an dieser Region wird kein Würfel gelegt.
    .gender = feminine
piece-prevention = Vorsorgeplättchen
prompt-prevention = Lege das Vorsorgeplättchen der Krankenschwester
why-prevention-far = Die Region { $region } grenzt nicht an die Stadt der Krankenschwester.
role-politician = Politikerin
    .text = Gibt die Karte ihrer Stadt an einen Spieler, egal wo er steht. Tauscht als Aktion eine Stadtkarte gegen eine vom Ablagestapel, wenn eine der beiden ihre Stadt zeigt.
    .gender = feminine
move-swap = Tauschen
    .label = { $card } gegen { $discarded } tauschen
    .told = { $seat } tauscht { $card } gegen { $discarded }.
    .needs = Ein Tausch braucht eine Stadtkarte von deiner Hand und eine vom Ablagestapel, und eine davon muss deine Stadt zeigen.
role-railwayman = Eisenbahner
    .text = Legt einmal pro Zug mit einer Aktion zwei Gleise hintereinander. Nimmt in der Bahn jemanden mit.
    .gender = masculine
move-double-rail = Gleis legen
    .label =
        { $has_then ->
            [yes] Gleise nach { $city } und weiter nach { $then } legen
           *[no] Gleis nach { $city } legen
        }
    .told =
        { $has_then ->
            [yes] { $seat } legt Gleise nach { $city } und weiter nach { $then }.
           *[no] { $seat } legt ein Gleis nach { $city }.
        }
    .needs = Jede durchgezogene Verbindung deiner Stadt hat schon ihr Gleis.
why-double-rail = Zwei verschiedene Gleise lassen sich einmal pro Zug zusammen legen, wenn noch zwei übrig sind.
role-royal-academy-scientist = Akademieforscher
    .text = Reinigt mit einer Stadtkarte beliebiger Farbe. Ordnet als Aktion die obersten drei Spielerkarten neu.
    .gender = masculine
move-survey = Sichten
    .label = Spielerstapel sichten
    .told = { $seat } sichtet den Spielerstapel.
    .needs = Der Spielerstapel ist leer.
prompt-survey = Wähle die nächste Spielerkarte von oben
role-rural-doctor = Landarzt
    .text = Entfernt nach dem Behandeln einen weiteren Würfel aus einer Stadt an einer angrenzenden Region.
    .gender = masculine
prompt-house-call = Entferne einen weiteren Würfel in der Nähe
role-sailor = Seemann
    .text = Segelt ohne Karte und darf jemanden mitnehmen.
    .gender = masculine
card-one-more-day = Einen Tag länger
    .text = Wer am Zug ist, erhält zwei Aktionen mehr. Spiele die Karte während der Aktionen oder direkt danach.
card-travel-day-and-night = Reise bei Tag und Nacht
    .text = Versetze eine beliebige Figur in eine beliebige Stadt.
    .use = Reise bei Tag und Nacht ({ $pawn } nach { $city })
    .needs = Keine Figur lässt sich bewegen.
card-overseas-migration = Auswanderung
    .text = Entferne bis zu zwei Würfel, egal wo.
    .needs = Auf dem Spielplan liegt kein Würfel.
card-good-season = Gute Jahreszeit
    .text = Die nächste Infektionsphase, die noch nicht begonnen hat, deckt nur eine Karte auf, und zwar von unten.
card-government-mobilization = Mobilmachung
    .text = Reihum dürfen alle einmal ohne Aktion mit Kutsche, Bahn oder Schiff reisen.
prompt-mobilize = Reise einmal ohne Aktion oder bleib stehen
move-stay = Bleiben
    .label = Bleiben
    .told = { $seat } bleibt stehen.
card-hospital-founding = Hospitalgründung
    .text = Baue ein Hospital in einer beliebigen Stadt seiner Farbe oder verlege es dorthin.
    .use = Hospitalgründung in { $city }
    .needs = Diese Stadt hat schon ihr Hospital.
card-new-rails = Neue Gleise
    .text = Lege bis zu zwei Gleise, egal wo.
    .needs = Es ist kein Gleis mehr übrig.
prompt-new-rails = Lege ein Gleis auf eine durchgezogene Verbindung
card-ring-railroads = Ringbahn
    .text = Lege bis zu drei Gleise, jedes zwischen zwei Häfen.
    .needs = Zwischen zwei Häfen lässt sich kein Gleis legen.
prompt-ring-railroads = Lege ein Gleis zwischen zwei Häfen
card-purify-water = Sauberes Wasser
    .text = Lege bis zu zwei Wasserplättchen, egal wo.
    .needs = Es ist kein Wasserplättchen mehr übrig.
prompt-purify-water = Lege ein Plättchen in eine beliebige Region
card-science-triumph = Triumph der Wissenschaft
    .text = Entferne aus jeder Stadt an einer Region einen Würfel.
    .use = Triumph der Wissenschaft für { $region }
    .needs = Dafür braucht es eine Region, an der ein Würfel liegt.
prompt-science-triumph = Entferne einen Würfel aus einer Stadt an der Region
card-ships-arrive = Ankunft der Schiffe
    .text = Versetze beliebig viele Figuren in denselben Hafen.
    .use = Ankunft der Schiffe in { $city }
    .needs = Dafür braucht es einen Hafen, in dem noch nicht alle Figuren stehen.
prompt-ships-arrive = Bringe eine Figur nach { $city }
move-bring = Bringen
    .label = { $pawn } in den Hafen bringen
    .told = { $seat } bringt { $pawn } in den Hafen.
card-mail-correspondence = Briefwechsel
    .text = Zwei Spieler tauschen je eine Karte, egal wo sie stehen.
    .use =
        { $has_card ->
            [yes] Briefwechsel zwischen { $player } ({ $card }) und { $other } ({ $reply })
           *[no] Briefwechsel zwischen { $player } und { $other }
        }
    .needs = Dafür braucht es zwei Spieler und von jeder Hand eine andere Karte.
prompt-mail = Wähle die Karte, die an { $receiver } geht
why-name-two-seats = Die Hände sind verdeckt: Nenne nur die beiden Plätze, dann wählen beide eine Karte.
card-second-chance = Zweite Chance
    .text = Nimm die Karte deiner Stadt vom Spieler-Ablagestapel.
    .needs = Die Karte deiner Stadt liegt nicht auf dem Spieler-Ablagestapel.
card-telegraph-message = Telegramm
    .text = Ein Spieler schickt einem anderen bis zu zwei Stadtkarten, egal wohin.
    .use = Telegramm von { $sender } an { $receiver }
    .needs = Dafür braucht es einen Absender mit einer Stadtkarte und einen zweiten Spieler.
prompt-telegraph = Schicke eine Stadtkarte an { $receiver }
move-send = Schicken
    .label = { $card } schicken
card-when-the-plans-were-good = Bewährte Pläne
    .text = Spiele ein Ereignis vom Spieler-Ablagestapel noch einmal.
    .use = Bewährte Pläne als { $event }
    .needs = Kein Ereignis auf dem Spieler-Ablagestapel lässt sich jetzt spielen.
why-not-discarded = { $card } liegt nicht auf dem Spieler-Ablagestapel.
option-malaria = Malaria
    .text = Der erste schwarze Würfel einer Stadt bringt einen zweiten mit.
option-typhus = Typhus
    .text = Rot zu behandeln kostet zwei Aktionen, wo zwei oder mehr Würfel liegen.
option-cholera = Cholera
    .text = Ein blauer Ausbruch erreicht auch leere Städte, die zwei Verbindungen entfernt sind.
option-yellow-fever = Gelbfieber
    .text = Gelb greift von einem Hafen auf die verbundenen Häfen über.
option-influx-of-patients = Patientenandrang
    .text = In jedem Zug wandern Würfel zu den Hospitälern, und ein vierter überlastet eines.
stage-patients = Patienten reisen zu den Hospitälern
    .next = Patienten bewegen
move-patient = Patient bewegen
    .label = Patienten von { $from } nach { $to } schicken
    .told = { $seat } schickt den Patienten von { $from } nach { $to }.
prompt-patient = Wähle den Weg des Patienten mit { $disease }
log-patient-travels =
    { $hue ->
        [named] Ein { $disease }-Würfel
       *[other]
            Ein { $hue ->
                [blue] blauer
                [yellow] gelber
                [black] schwarzer
                [red] roter
                [green] grüner
                [orange] oranger
               *[purple] lila
            } Würfel
    } wandert von { $from } nach { $to }.
move-flee = Fliehen
    .label = Einen Patienten nach { $city } fliehen lassen
    .told = { $seat } lässt einen Patienten nach { $city } fliehen.
prompt-overrun = Wähle, wohin ein Patient aus { $city } flieht
log-overrun = Das Hospital in { $city } ist überlastet! Der Marker rückt auf { $count }.

## The log

log-turn = { $seat } ist am Zug.
log-draw =
    { $has_card ->
        [yes] { $seat } zieht { $card }.
       *[no] { $seat } zieht eine Karte.
    }
log-hand-discarded = { $seat } ist über dem Handlimit und behält nur die neuen Karten.
log-hand-over =
    { $has_card ->
        [yes] { $seat } gibt { $card } an { $receiver }.
       *[no] { $seat } gibt eine Karte an { $receiver }.
    }
log-recover = { $seat } nimmt { $card } vom Ablagestapel.
log-epidemic = Epidemie! Die Infektionsquote ist { $rate }.
log-flip = Infektionskarte: { $card }.
log-flip-bottom = Von unten aus dem Infektionsstapel: { $card }.
log-cube =
    { $has_from ->
        [yes] { $city } erhält { some-cubes } aus { $from }.
       *[no] { $city } erhält { some-cubes }.
    }
log-stopped-by-role =
    { $by-gender ->
        [feminine] Die
        [other] Die Rolle
       *[masculine] Der
    } { $by } hält { some-cubes } von { $city } fern.
log-stopped-by-eradication = { $city } erhält keinen Würfel: { $disease } ist ausgerottet.
log-outbreak = Ausbruch von { $disease } in { $city }! Der Marker rückt auf { $count }.
log-remove = { $city } verliert { some-cubes }.
log-intensify =
    { $count ->
        [one] Eine Karte kommt zurück auf den Infektionsstapel.
       *[other] { $count } Karten kommen gemischt zurück auf den Infektionsstapel.
    }
log-refill = Der Infektionsstapel ist leer: Sein Ablagestapel bildet einen neuen.
log-shown = Alle sehen, von oben: { $cards }.
log-effect = { $card }: { $effect }
log-eradicated =
    { $hue ->
        [named] { $disease } ist ausgerottet!
       *[other]
            Die { $hue ->
                [blue] blaue
                [yellow] gelbe
                [black] schwarze
                [red] rote
                [green] grüne
                [orange] orange
               *[purple] lila
            } Seuche ist ausgerottet!
    }
log-end = { $result }
log-die = Gewürfelt wird eine { $one }.
log-three-dice = Gewürfelt werden { $one }, { $two } und { $three }.
log-dice = Gewürfelt werden { $one } und { $two }.

## Lists

number-tenths = { $sign }{ NUMBER($number, minimumFractionDigits: 1) }
number-percent = { $percent } %
series-item = { $item }
series-comma = { $before }, { $item }
series-and = { $before } und { $item }
series-or = { $before } oder { $item }
series-sentences =
    { $item-gender ->
        [clause] { $before }, { $item }
       *[other] { $before } { $item }
    }

## Refusals

refusal = { $move } geht nicht: { $why }
why-over = Die Partie ist vorbei.
why-nothing-to-undo = Es gibt keinen Schritt zum Zurücknehmen.
why-not-your-turn = { $seat } ist am Zug.
why-waiting = Das Spiel wartet auf { $seat }: { $prompt }.
why-waiting-for-discard =
    Das Spiel wartet darauf, dass { $seat } bis auf { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } abwirft.
why-actions-over = Die Aktionen sind vorbei, und das Spiel wartet auf { $seat }: { $prompt }.
why-waiting-for-answer =
    Das Spiel wartet auf { $seat }: { $prompt }. { $more ->
        [yes] Mögliche Antworten sind etwa { $answers }.
       *[no] Die Antworten sind { $answers }.
    }
why-unasked = Danach ist gerade nicht gefragt.
why-inside-epidemic = { $title } lässt sich bei jedem Halt spielen, nur nicht während einer Epidemie.
why-only-during-actions = { $title } lässt sich nur während der Aktionen spielen.
why-after-the-actions = { $title } lässt sich während der Aktionen oder direkt danach spielen, außer eine hat den ganzen Zug gekostet.
why-nobody-holds = An diesem Tisch hat niemand { $card } auf der Hand.
why-you-lack = Du hast { $card } nicht auf der Hand.
why-they-lack = { $seat } hat { $card } nicht auf der Hand.
why-role-writes-it =
    Dieser Schritt gehört zur Rolle, und für { $role-gender ->
        [feminine] die { $role }
        [other] die Rolle { $role }
        [weak-n] den { $role }n
        [weak-en] den { $role }en
       *[masculine] den { $role }
    } schreibt man ihn `{ $usage }`.
why-role-cannot =
    { $role-gender ->
        [feminine] Die
        [other] Die Rolle
       *[masculine] Der
    } { $role } kann das nicht.
why-other-role = Das ist nur für { $roles } möglich.
# Accusative.
role-among-others =
    { $role-gender ->
        [feminine] die { $role }
        [other] die Rolle { $role }
        [weak-n] den { $role }n
        [weak-en] den { $role }en
       *[masculine] den { $role }
    }
why-already-there = Diese Figur steht schon in { $city }.
why-own-pawn = Deine eigene Figur bewegst du ohne das Wort `pawn`.
why-not-your-pawn = Die Figur dieses Spielers darfst du nicht bewegen.
why-alone = In deiner Stadt steht keine andere Figur.
why-not-here = { $seat } ist kein anderer Spieler in deiner Stadt.
why-only-city-cards = Ereignisse bleiben auf der Hand: Weitergeben lassen sich nur Stadtkarten.
why-you-lack-city-cards = Du hast keine Stadtkarte.
why-they-lack-city-cards = { $seat } hat keine Stadtkarte.
why-declined = { $seat } hat schon abgelehnt.
why-ask-for-a-card = Die Hände sind verdeckt: Frage mit `{ $verb } { $seat }`, dann nennt dein Gegenüber die Karte.
why-name-the-card = Nenne die Karte: `{ $verb } CARD { $seat }`.
why-no-such-cube =
    { $hue ->
        [named] In { $city } liegt kein { $disease }-Würfel.
       *[other]
            In { $city } liegt kein { $hue ->
                [blue] blauer
                [yellow] gelber
                [black] schwarzer
                [red] roter
                [green] grüner
                [orange] oranger
               *[purple] lila
            } Würfel.
    }
why-treatment-too-long = Diese Behandlung kostet mehr Aktionen, als übrig sind.
why-incurable = Gegen { $disease } gibt es in diesem Spiel kein Heilmittel.
why-cured-already = Das Heilmittel gegen { $disease } ist schon entdeckt.
why-all-cured = Es ist keine Seuche mehr zu heilen.
why-cure-cards =
    Dafür braucht es genau { $count ->
        [one] eine
       *[other] { $count }
    } { $color-gender ->
        [blue] blaue
        [yellow] gelbe
        [black] schwarze
        [red] rote
        [green] grüne
        [orange] orange
        [purple] lila
       *[other] { $color }
    } { $count ->
        [one] Stadtkarte
       *[other] Stadtkarten
    }.
why-cure-any-cards =
    { $due ->
        [0] Dafür braucht es genau { $count } Stadtkarten.
        [1] Dafür braucht es genau { $count } Stadtkarten, davon eine von einer Stadt mit { $disease }.
       *[other] Dafür braucht es genau { $count } Stadtkarten, davon { $due } von Städten mit { $disease }.
    }
why-cure-size =
    Dafür braucht es { $count ->
        [one] eine Stadtkarte
       *[other] { $count } Stadtkarten
    } in der Farbe der Seuche.
why-too-many-pieces = Davon gibt es in diesem Spiel nur { $most }.
notation-too-long = Ein Schritt hat höchstens { $most } Zeichen.
notation-empty = Es ist kein Schritt angegeben.
notation-end-alone = `end` steht allein, und zwar für mehrere Schritte: `pass` und jedes `next`.
notation-unknown-move =
    { $hint ->
        [near] Den Schritt { $word } gibt es nicht; meintest du { $near }?
        [few] Den Schritt { $word } gibt es nicht; zur Wahl stehen { $choices }.
       *[none] Den Schritt { $word } gibt es nicht.
    }
notation-not-in-game = In diesem Spiel gibt es kein `{ $verb }`.
notation-usage = Man schreibt es `{ $usage }`.
notation-twice = { $card } ist zweimal genannt.
notation-too-many-cards = Kein Schritt braucht mehr als { $most } Karten.
notation-needs-event = Darauf muss der Schritt eines anderen Ereignisses folgen.
notation-not-a-value =
    { $word } ist { $kind ->
        [city] keine Stadt in diesem Spiel
        [cards] keine Stadtkarte in diesem Spiel
        [color] keine Farbe in diesem Spiel
        [seat] kein Platz in diesem Spiel
        [region] keine Region in diesem Spiel
        [role] keine Rolle in diesem Spiel
        [number] keine Zahl, die hier passt
       *[card] keine Karte in diesem Spiel
    }
notation-unknown-word =
    { $hint ->
        [near] { notation-not-a-value }; meintest du { $near }?
        [few] { notation-not-a-value }; zur Wahl stehen { $choices }.
       *[none] { notation-not-a-value }.
    }

## The generated text of cards. A noun arrives here with no case of its own, so every noun is written
## in the accusative, which for all but players is the nominative too, and sentences are built to take
## it. The `.gender` of a fixed noun is its word, for the sentences that want its dative or genitive.

say-no-powers = Hat keine Fähigkeiten.
say-named = { $name }: { $rule }
say-play-if = Nur spielbar, wenn { $condition }.
say-current-player = Der aktive Spieler tut Folgendes:
say-adds = Neu dabei: { $things }.
say-leaves-out = Nicht dabei: { $things }.
say-for-good = Ab jetzt: { $powers }
say-until = Bis { $when }: { $powers }
say-ends = Wenn das endet: { $effects }
say-cleared = Sie werden alle entfernt, wenn { $when }.
say-marker =
    { $on ->
        [table] Ein Zähler für den ganzen Tisch.
        [player] Ein Plättchen für Spieler.
       *[city] Ein Marker für Städte.
    }
say-reaches =
    { $on ->
        [table] Wenn der Zähler { $count } erreicht: { $effects }
        [player] Sobald du { $count } davon hast: { $effects }
       *[city] Sobald eine Stadt { $count } davon hat: { $effects }
    }
say-charges =
    Jeder Marker hat { $count ->
        [1] eine Ladung
       *[other] { $count } Ladungen
    }.
say-supply =
    { $moves ->
        [yes] Der Vorrat beträgt { $count }; ist er leer, wird ein Marker aus einer anderen Stadt genommen.
       *[no] Der Vorrat beträgt { $count }.
    }
say-setup-cubes = Die ersten Städte erhalten { $value } Würfel.
say-setup-rate = Die Infektionsquote durchläuft die Werte { $value }.
say-setup-events-per-player =
    { $value ->
        [0] Der Stapel enthält keine Ereignisse.
        [1] Der Stapel enthält pro Spieler ein Ereignis, verdeckt aus allen gezogen.
       *[other] Der Stapel enthält pro Spieler { $value } Ereignisse, verdeckt aus allen gezogen.
    }
say-setup-stations =
    { $value ->
        [1] Es gibt ein Forschungslabor.
       *[other] Es gibt { $value } Forschungslabore.
    }
say-setup-start = Der Start des Teams wird ausgelost: { $value }.
say-goal-cures =
    { $count ->
        [0] Zum Sieg ist kein Heilmittel nötig.
        [1] Zum Sieg genügt ein Heilmittel.
       *[other] Zum Sieg genügen { $count } Heilmittel.
    }
say-goal-if = Das Team gewinnt nur, wenn { $condition }.
say-action = Kosten: { $terms }. { $body }
say-named-action = { $name } ({ $terms }): { $body }
say-cost =
    { $count ->
        [1] eine Aktion
       *[other] { $count } Aktionen
    }
say-cost-free = kostenlos in deinem Zug
say-cost-anytime = jederzeit kostenlos
say-cost-turn = der ganze Zug
say-only-for = nur für { $who }
say-per-turn =
    { $count ->
        [1] einmal pro Zug
       *[other] { $count }-mal pro Zug
    }
say-per-game =
    { $count ->
        [1] einmal pro Partie
       *[other] { $count }-mal pro Partie
    }
say-pay-discard =
    { $count ->
        [1] Wirf { $cards } ab.
       *[other] Wirf { $count }-mal { $cards } ab.
    }
say-pay-reveal = Zeige { $cards } vor und behalte die Karte.
say-pay-spend = Gib { $count } × { $marker } aus.
say-choose =
    { $how ->
        [random] Wähle zufällig { $picks }.
        [may] Wähle { $picks } oder höre hier auf.
        [perhaps] Du darfst außerdem { $picks } wählen.
       *[must] Wähle { $picks }.
    }
say-by-chance = Der Zufall wählt.
say-pick =
    { $where ->
        [card] { $value } von deiner Hand
        [discarded] { $value } vom Spieler-Ablagestapel
       *[other] { $value }
    }
say-power-when =
    { $may ->
        [yes] Wenn { $cases }, darfst du Folgendes tun: { $body }
       *[no] Wenn { $cases }: { $body }
    }
say-any-who = einen Spieler
    .gender = anyone
say-any-city = eine Stadt
say-any-color = eine Seuche
say-any-card = eine Karte
say-moment-setup = die Partie beginnt
say-moment-turn-start =
    { $own ->
        [yes] dein Zug beginnt
       *[no]
            { $has-who ->
                [yes] für { $who } ein Zug beginnt
               *[no] ein Zug beginnt
            }
    }
say-moment-before-draw =
    { $own ->
        [yes] deine Aktionen vorbei sind
       *[no] für { $who } das Kartenziehen ansteht
    }
say-moment-draw =
    { $own ->
        [yes] du { $card } ziehst
       *[no]
            jemand { $card } zieht{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-discard =
    { $own ->
        [yes] du { $card } abwirfst
       *[no]
            jemand { $card } abwirft{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-epidemic = eine Epidemie { $city } getroffen hat und vorbei ist
say-moment-before-infect =
    { $own ->
        [yes] deine Infektionsphase beginnt
       *[no]
            { $has-who ->
                [yes] für { $who } eine Infektionsphase beginnt
               *[no] eine Infektionsphase beginnt
            }
    }
say-moment-infect = die Infektionsphase { $city } trifft
say-moment-turn-end =
    { $own ->
        [yes] dein Zug endet
       *[no]
            { $has-who ->
                [yes] für { $who } ein Zug endet
               *[no] der Zug endet
            }
    }
say-moment-enter =
    { $own ->
        [yes] du { $city } betrittst
       *[no]
            jemand { $city } betritt{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-leave =
    { $own ->
        [yes] du { $city } verlassen hast
       *[no]
            jemand { $city } verlassen hat{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-treat =
    { $own ->
        [yes] du { $color } behandelst
       *[no]
            jemand { $color } behandelt{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-build =
    { $own ->
        [yes] du ein Labor baust
       *[no]
            { $has-who ->
                [yes] durch { $who } ein Labor gebaut wird
               *[no] ein Labor gebaut wird
            }
    }
say-moment-cure =
    { $own ->
        [yes] du { $color } heilst
       *[no]
            { $has-who ->
                [yes] { $color } durch { $who } geheilt wird
               *[no] { $color } geheilt wird
            }
    }
say-moment-eradicate = { $color } ausgerottet wird
say-moment-outbreak = ein Ausbruch { $city } trifft
say-moment-move =
    { $own ->
        [yes] du { $move } genutzt hast
       *[no]
            jemand { $move } genutzt hat{ $who-gender ->
                [anyone] { "" }
               *[other] { " " }(gilt für { $who })
            }
    }
say-moment-next-turn = der nächste Zug des aktiven Spielers beginnt
say-moment-used = diese Karte einmal gewirkt hat
say-moment-next-card = die nächste Karte dieser Art gezogen wird
# `series-sentences` puts a comma before a `clause`.
say-case-who = nur für { $value }
    .gender = clause
say-case-city =
    { $journey ->
        [yes] nur wenn das Ziel { $value } ist
       *[no]
            { $value-gender ->
                [here] nur in deiner Stadt
                [that-city] nur in dieser Stadt
                [card-city] nur in der Stadt dieser Karte
                [chosen-city] nur in der gewählten Stadt
                [start] nur in der Startstadt
               *[other] nur für { $value }
            }
    }
    .gender = clause
say-case-color = nur für { $value }
    .gender = clause
say-case-card = nur für { $value }
    .gender = clause
say-case-from = nur wenn der Ausgangsort { $value } ist
    .gender = clause
say-case-if = falls { $value }
    .gender = clause
say-rule =
    { $plain ->
        [yes] { $rule }.
       *[no] { $rule } ({ $cases }).
    }
say-how-many =
    { $how ->
        [more] { say-number } mehr
        [less] { say-number } weniger
       *[to] { say-number }
    }
say-number =
    { $count ->
        [0] keine
        [1] eine
        [all] alle
       *[other] { $count }
    }
say-many-actions =
    { say-number } { $count ->
        [1] Aktion
       *[other] Aktionen
    }{ $how ->
        [more] { " " }mehr
        [less] { " " }weniger
       *[to] { "" }
    }
say-many-cards =
    { say-number } { $count ->
        [1] Karte
       *[other] Karten
    }{ $how ->
        [more] { " " }mehr
        [less] { " " }weniger
       *[to] { "" }
    }
say-many-cubes =
    { $count ->
        [0] keinen
        [1] einen
       *[other] { say-number }
    } Würfel{ $how ->
        [more] { " " }mehr
        [less] { " " }weniger
       *[to] { "" }
    }
say-many-steps =
    { $count ->
        [0] kein Feld
        [1] ein Feld
       *[other] { say-number } Felder
    }{ $how ->
        [more] { " " }mehr
        [less] { " " }weniger
       *[to] { "" }
    }
say-level =
    { $how ->
        [more] um { $count } höher
        [less] um { $count } niedriger
       *[to] { $count }
    }
say-change-actions =
    { $own ->
        [yes] Du hast in jedem Zug { say-many-actions }
       *[no]
            { $has-who ->
                [yes] Für { $who } hat ein Zug { say-many-actions }
               *[no] Ein Zug hat { say-many-actions }
            }
    }
say-change-hand-limit =
    { $own ->
        [yes] Dein Handlimit ist { say-level }
       *[no]
            { $has-who ->
                [yes] Für { $who } ist das Handlimit { say-level }
               *[no] Das Handlimit ist { say-level }
            }
    }
say-change-cure-cards =
    { $own ->
        [yes] Du brauchst für ein Heilmittel { say-many-cards }
       *[no]
            { $has-who ->
                [yes] Für { $who } kostet ein Heilmittel { say-many-cards }
               *[no] Ein Heilmittel kostet { say-many-cards }
            }
    }
say-change-infected-cards =
    { $own ->
        [yes] Deine Heilmittel brauchen
       *[no]
            { $has-who ->
                [yes] Für { $who } braucht ein Heilmittel
               *[no] Ein Heilmittel braucht
            }
    } { say-many-cards } von Städten, in denen die Seuche liegt
say-change-treat-cubes =
    { $own ->
        [yes] Du entfernst beim Behandeln { say-many-cubes }
       *[no]
            { $has-who ->
                [yes] Für { $who } entfernt das Behandeln { say-many-cubes }
               *[no] Das Behandeln entfernt { say-many-cubes }
            }
    }
say-change-cards-drawn =
    { $own ->
        [yes] Du ziehst in der Nachziehphase { say-many-cards }
       *[no]
            { $has-who ->
                [yes] Für { $who } bringt die Nachziehphase { say-many-cards }
               *[no] Die Nachziehphase bringt { say-many-cards }
            }
    }
say-change-infection-rate = Die Infektionsquote ist { say-level }
say-change-infect-cards = Die Infektionsphase deckt { say-many-cards } auf
say-change-flip-cubes = Eine Karte der Infektionsphase bringt { say-many-cubes }
say-change-epidemic-cubes = Eine Epidemie bringt { say-many-cubes }
say-change-mutation-cubes = Eine Mutationskarte bringt { say-many-cubes }
say-change-outbreak-cubes = Bei einem Ausbruch erhält jede verbundene Stadt { say-many-cubes }
say-change-outbreak-steps = Ein Ausbruch rückt den Marker um { say-many-steps } vor
say-power-forbid = { say-pawn }, { $value } zu nutzen
say-moves-flights = Flüge
say-moves-share = Geben oder Nehmen
say-moves-travel = irgendeine Reiseart
say-moves-events = Ereignisse
say-somewhere =
    { $has-city ->
        [yes] { $city }
       *[no] eine Stadt
    }
say-power-bar =
    { say-pawn }, { say-somewhere } { $how ->
        [entering] zu betreten
        [leaving] zu verlassen
       *[both] zu betreten oder zu verlassen
    }
say-pawn =
    { $own ->
        [yes] Dir ist es verboten
       *[no]
            { $has-who ->
                [yes] Für { $who } ist es verboten
               *[no] Es ist verboten
            }
    }
say-power-price =
    Für { $value } { $own ->
        [yes] brauchst du
       *[no] braucht es
    } { $actions } Aktionen
say-prevent-cubes =
    { $has-city ->
        [yes] Auf { $city } wird kein Würfel gelegt
       *[no] Es wird kein Würfel gelegt
    }
say-prevent-crossing =
    { $has-city ->
        [yes] Kein Würfel erreicht oder verlässt über eine Verbindung { $city }
       *[no] Kein Würfel überquert eine Verbindung
    }
say-prevent-outbreaks =
    { $has-city ->
        [yes]
            { $city-gender ->
                [here] In deiner Stadt
                [that-city] In dieser Stadt
                [card-city] In der Stadt dieser Karte
                [chosen-city] In der gewählten Stadt
                [start] In der Startstadt
               *[other] Für { $city }
            } gibt es keinen Ausbruch
       *[no] Es gibt keine Ausbrüche
    }
say-prevent-chains =
    { $has-city ->
        [yes]
            { $city-gender ->
                [here] In deiner Stadt
                [that-city] In dieser Stadt
                [card-city] In der Stadt dieser Karte
                [chosen-city] In der gewählten Stadt
                [start] In der Startstadt
               *[other] Für { $city }
            } löst kein Ausbruch einen weiteren aus
       *[no] Kein Ausbruch löst einen weiteren aus
    }
say-prevent-eradication = Keine Seuche wird je ausgerottet
say-spends = Jede gestoppte Infektionskarte verbraucht 1 × { $marker } oder eine Ladung davon.
say-power-recipe =
    { $has-instead ->
        [yes] { say-recipe-instead }
       *[no] { say-recipe-also }
    }
say-recipe-instead =
    { $own ->
        [yes] Du musst für ein Heilmittel { $cards } abgeben, und der Ort dafür ist { $where }
       *[no] Ein Heilmittel kostet { $cards }, und der Ort dafür ist { $where }
    }
say-recipe-also =
    { $own ->
        [yes] Du darfst für ein Heilmittel auch { $cards } abgeben, und der Ort dafür ist { $where }
       *[no] Ein Heilmittel gibt es auch für { $cards }, und der Ort dafür ist { $where }
    }
say-recipe-pairs = Zwei Stadtkarten einer anderen Farbe dürfen eine Karte ersetzen.
say-recipe-usual = die üblichen Karten
say-recipe-station = eine Stadt mit Forschungslabor
say-recipe-own =
    { $count ->
        [1] eine Stadtkarte
       *[other] { $count } Stadtkarten
    } in der Farbe der Seuche
say-recipe-each-other =
    { $count ->
        [1] eine Karte
       *[other] { $count } Karten
    } jeder anderen Farbe
say-recipe-any =
    { $count ->
        [1] eine beliebige Stadtkarte
       *[other] { $count } beliebige Stadtkarten
    }
say-power-steer = Du darfst { $value } auf den üblichen Wegen bewegen, als wäre es deine Figur
say-power-share = Du darfst die Karte für { $value } an jemanden in deiner Stadt geben, und dein Gegenüber darf sie auch nehmen
say-power-ignore =
    { $own ->
        [yes] Du darfst ignorieren
       *[no] Ein Spieler darf ignorieren
    }, was { $value } verbietet
say-power-like = Für dich gelten dieselben Fähigkeiten wie für { $value }
say-cubes =
    { $has-color ->
        [yes]
            { $value ->
                [1] einen { say-cube-of }
                [all]
                    alle Würfel { $color-gender ->
                        [that-color] dieser Farbe
                        [city-color] in der Farbe dieser Stadt
                        [card-color] in der Farbe dieser Karte
                        [here-color] in der Farbe deiner Stadt
                        [chosen-color] der gewählten Farbe
                        [strain] der virulenten Seuche
                        [blue] in { $color }
                        [yellow] in { $color }
                        [black] in { $color }
                        [red] in { $color }
                        [green] in { $color }
                        [orange] in { $color }
                        [purple] in { $color }
                       *[other] für { $color }
                    }
               *[other] { $value } { say-cubes-of-color }
            }
       *[no]
            { $value ->
                [1] einen Würfel
                [all] alle Würfel einer Farbe
               *[other] { $value } Würfel
            }
    }
say-cube-of =
    { $plain-color ->
        [yes]
            { $color-gender ->
                [blue] blauen
                [yellow] gelben
                [black] schwarzen
                [red] roten
                [green] grünen
                [orange] orangen
                [purple] lila
               *[other] { $color }
            } Würfel
       *[no]
            Würfel { $color-gender ->
                [that-color] dieser Farbe
                [city-color] in der Farbe dieser Stadt
                [card-color] in der Farbe dieser Karte
                [here-color] in der Farbe deiner Stadt
                [chosen-color] der gewählten Farbe
                [strain] der virulenten Seuche
               *[other] für { $color }
            }
    }
say-cubes-of-color =
    { $plain-color ->
        [yes]
            { $color-gender ->
                [blue] blaue
                [yellow] gelbe
                [black] schwarze
                [red] rote
                [green] grüne
                [orange] orange
                [purple] lila
               *[other] { $color }
            } Würfel
       *[no]
            Würfel { $color-gender ->
                [that-color] dieser Farbe
                [city-color] in der Farbe dieser Stadt
                [card-color] in der Farbe dieser Karte
                [here-color] in der Farbe deiner Stadt
                [chosen-color] der gewählten Farbe
                [strain] der virulenten Seuche
               *[other] für { $color }
            }
    }
say-effect-add = Lege { say-cubes } auf { $to }{ say-revive }.
say-revive =
    { $has-revive ->
        [yes] , auch wenn die Seuche ausgerottet ist
       *[no] { "" }
    }
say-effect-spread =
    { $from-gender ->
        [here] Schicke { say-cubes } über jede Verbindung deiner Stadt
        [that-city] Schicke { say-cubes } über jede Verbindung dieser Stadt
        [card-city] Schicke { say-cubes } über jede Verbindung der Stadt dieser Karte
        [chosen-city] Schicke { say-cubes } über jede Verbindung der gewählten Stadt
        [start] Schicke { say-cubes } über jede Verbindung der Startstadt
       *[other] Für { $from } gilt: Schicke { say-cubes } über jede Verbindung von dort
    }.
say-effect-remove =
    { $from-gender ->
        [here] Entferne { say-cubes } aus deiner Stadt
        [that-city] Entferne { say-cubes } aus dieser Stadt
        [card-city] Entferne { say-cubes } aus der Stadt dieser Karte
        [chosen-city] Entferne { say-cubes } aus der gewählten Stadt
        [start] Entferne { say-cubes } aus der Startstadt
       *[other] Lass { $from } { say-cubes } verlieren
    }.
say-effect-treat =
    Behandle { $has-color ->
        [yes] { $color }
       *[no] eine Seuche
    } { $value-gender ->
        [here] in deiner Stadt
        [that-city] in dieser Stadt
        [card-city] in der Stadt dieser Karte
        [chosen-city] in der gewählten Stadt
        [start] in der Startstadt
       *[other] (Ort: { $value })
    }.
say-effect-cure = Entdecke das Heilmittel gegen { $value }.
say-effect-uncure = Das Heilmittel gegen { $value } geht verloren.
say-effect-lose-cubes = Nimm { say-cubes } für immer aus dem Vorrat.
say-effect-move =
    { $alone ->
        [yes] Setze deine Figur auf { $to }.
       *[no] Versetze { $value } auf { $to }.
    }
say-effect-build =
    { $value-gender ->
        [here] Baue ein Labor in deiner Stadt
        [that-city] Baue ein Labor in dieser Stadt
        [card-city] Baue ein Labor in der Stadt dieser Karte
        [chosen-city] Baue ein Labor in der gewählten Stadt
        [start] Baue ein Labor in der Startstadt
       *[other] Setze ein Labor auf { $value }
    }.
say-effect-demolish =
    { $value-gender ->
        [here] Entferne das Labor aus deiner Stadt
        [that-city] Entferne das Labor aus dieser Stadt
        [card-city] Entferne das Labor aus der Stadt dieser Karte
        [chosen-city] Entferne das Labor aus der gewählten Stadt
        [start] Entferne das Labor aus der Startstadt
       *[other] Lass { $value } das Labor verlieren
    }.
say-markers =
    { $has-count ->
        [yes]
            { $count ->
                [all] { $value } (alle)
               *[other] { $count } × { $value }
            }
       *[no] 1 × { $value }
    }
say-effect-mark =
    { $has-city ->
        [yes] Lege { say-markers } auf { $city }.
       *[no]
            { $has-player ->
                [yes] Gib { say-markers } an { $player }.
               *[no] Lege { say-markers } dazu.
            }
    }
say-effect-unmark =
    { $has-city ->
        [yes]
            { $city-gender ->
                [here] Entferne { say-markers } aus deiner Stadt
                [that-city] Entferne { say-markers } aus dieser Stadt
                [card-city] Entferne { say-markers } aus der Stadt dieser Karte
                [chosen-city] Entferne { say-markers } aus der gewählten Stadt
                [start] Entferne { say-markers } aus der Startstadt
               *[other] Lass { $city } { say-markers } verlieren
            }.
       *[no]
            { $has-player ->
                [yes] Lass { $player } { say-markers } abgeben.
               *[no] Entferne { say-markers }.
            }
    }
say-effect-discard =
    { $count ->
        [1] Wirf { $value } ab.
        [all] Wirf jede Karte ab, die { $value } ist.
       *[other] Wirf { $count }-mal { $value } ab.
    }
say-effect-give = Gib { $value } an { $to }.
say-effect-take =
    { $has-from ->
        [yes] Lass { $from } { $value } aus der eigenen Hand wählen und dir geben.
       *[no] Nimm { $value } vom Spieler-Ablagestapel.
    }
say-effect-draw =
    { $keep ->
        [yes]
            { $value ->
                [1] Ziehe eine Spielerkarte, außer sie wirkt beim Ziehen.
               *[other] Ziehe { $value } Spielerkarten, aber höre vor einer auf, die beim Ziehen wirkt.
            }
       *[no]
            { $value ->
                [1] Wirf die oberste Spielerkarte ab, außer sie wirkt beim Ziehen.
               *[other] Wirf die obersten { $value } Spielerkarten ab, aber höre vor einer auf, die beim Ziehen wirkt.
            }
    }
say-effect-end = Hebe { $value } auf, die gerade wirkt, aber kein Ereignis.
say-effect-flip =
    Wirf die { $value ->
        [bottom] unterste
       *[top] oberste
    } Infektionskarte ab und suche ihre Stadt.
say-top-cards =
    Sieh dir { $value ->
        [1] die oberste Karte
       *[other] die obersten { $value } Karten
    } des { $deck ->
        [player] Spielerstapels
       *[infection] Infektionsstapels
    } an
say-effect-look =
    { $then ->
        [reorder] { say-top-cards } und ordne sie nach Belieben.
        [discard-one] { say-top-cards } und wirf eine davon ohne Wirkung ab.
       *[keep] { say-top-cards }.
    }
say-effect-set-aside =
    Lege die abgeworfene Infektionskarte { $value-gender ->
        [here] deiner Stadt
        [that-city] dieser Stadt
        [card-city] der Stadt dieser Karte
        [chosen-city] der gewählten Stadt
        [start] der Startstadt
       *[other] für { $value }
    } beiseite.
say-effect-put-back =
    Wirf die Infektionskarte { $value-gender ->
        [here] deiner Stadt
        [that-city] dieser Stadt
        [card-city] der Stadt dieser Karte
        [chosen-city] der gewählten Stadt
        [start] der Startstadt
       *[other] für { $value }
    } ab, falls sie beiseitegelegt wurde.
say-effect-intensify = Mische die Infektionsablage und lege sie oben auf den Stapel.
say-actions =
    { $value ->
        [1] eine Aktion
       *[other] { $value } Aktionen
    }
say-effect-actions =
    Der aktive Spieler { $less ->
        [yes] verliert
       *[no] erhält
    } { say-actions }.
say-effect-outbreaks =
    Rücke den Ausbruchsmarker um { $value } { $less ->
        [yes] zurück
       *[no] vor
    }.
say-effect-lose = Das Team verliert.
say-effect-win = Das Team gewinnt.
say-effect-either = Tu eines davon. { $value }
say-effect-roll = Wirf { $value }. { $results }
say-dice =
    { $count ->
        [1] einen Spielwürfel
       *[other] { $count } Spielwürfel
    }{ $sides ->
        [6] { "" }
       *[other] { " " }mit { $sides } Seiten
    }
say-result = Bei { $total }: { $effects }
say-effect-if =
    { $has-else ->
        [yes]
            { $last ->
                [yes] Falls { $value }: { $then } Sonst: { $else }
               *[no] (Falls { $value }: { $then } Sonst: { $else })
            }
       *[no]
            { $last ->
                [yes] Falls { $value }: { $then }
               *[no] (Falls { $value }: { $then })
            }
    }
say-effect-guarded =
    { $last ->
        [yes] Falls { $condition }: { $effect }
       *[no] (Falls { $condition }: { $effect })
    }
say-list =
    { $last ->
        [yes] { $do }
       *[no] ({ $do })
    }
say-effect-each = Für { $value }: { say-list }
say-effect-as = Lass { $value } der Reihe nach Folgendes tun: { say-list }
say-effect-repeat = Tu das { $value }-mal: { say-list }
say-is =
    { $negated ->
        [yes]
            { $value-gender ->
                [here] außer deiner Stadt
                [that-city] außer dieser Stadt
                [card-city] außer der Stadt dieser Karte
                [chosen-city] außer der gewählten Stadt
                [start] außer der Startstadt
                [you] außer dir
               *[other] ausgenommen { $value }
            }
       *[no] beschränkt auf { $value }
    }
say-most =
    { $negated ->
        [yes] nicht mit dem Höchststand an { $what }
       *[no] mit dem Höchststand an { $what }
    }
say-fewest =
    { $negated ->
        [yes] nicht mit dem Tiefststand an { $what }
       *[no] mit dem Tiefststand an { $what }
    }
say-of-cubes = Würfeln{ say-cubes-of }
say-of-players = Figuren
say-of-cards = Karten
say-of-supply = Würfeln im Vorrat
say-some-cities =
    { $how ->
        [each] jede Stadt { $rule }
        [all] die Städte { $rule }
       *[a] eine Stadt { $rule }
    }
say-city-of =
    die Stadt { $value-gender ->
        [you] deiner Figur
        [current] des aktiven Spielers
        [next] des nächsten Spielers
        [that-player] dieses Spielers
        [chosen-player] des gewählten Spielers
       *[other] rund um { $value }
    }
say-colored =
    { $how ->
        [all]
            die { $value-gender ->
                [blue] blauen
                [yellow] gelben
                [black] schwarzen
                [red] roten
                [green] grünen
                [orange] orangen
                [purple] lila
               *[other] { $value }
            } Städte
       *[other]
            { $how ->
                [each] jede
               *[a] eine
            } { $value-gender ->
                [blue] blaue
                [yellow] gelbe
                [black] schwarze
                [red] rote
                [green] grüne
                [orange] orange
                [purple] lila
               *[other] { $value }
            } Stadt
    }
say-cities-here = deine Stadt
    .gender = here
say-cities-that-city = diese Stadt
    .gender = that-city
say-cities-card-city = die Stadt dieser Karte
    .gender = card-city
say-cities-chosen-city = die gewählte Stadt
    .gender = chosen-city
say-cities-start = die Startstadt
    .gender = start
say-cities-any =
    { $negated ->
        [yes] außerhalb des Spielplans
       *[no] auf dem Spielplan
    }
    .noun =
        { $how ->
            [each] jede Stadt
            [all] alle Städte
           *[a] eine beliebige Stadt
        }
say-cities-linked =
    { $negated ->
        [yes] ohne Verbindung zu deiner
       *[no] mit Verbindung zu deiner
    }
    .noun =
        { $how ->
            [each] jede deiner Nachbarstädte
            [all] deine Nachbarstädte
           *[a] eine deiner Nachbarstädte
        }
say-cities-station =
    { $negated ->
        [yes] ohne Labor
       *[no] mit Labor
    }
say-cities-infected =
    { $negated ->
        [yes] ohne Würfel
       *[no] mit Würfeln
    }
say-cities-clean =
    { $negated ->
        [yes] mit Würfeln
       *[no] ohne Würfel
    }
say-cities-flipped =
    { $negated ->
        [yes] ohne abgeworfene Infektionskarte
       *[no] mit abgeworfener Infektionskarte
    }
say-cities-port =
    { $negated ->
        [yes] ohne Hafen
       *[no] mit Hafen
    }
say-cities-linked-to =
    { $negated ->
        [yes] ohne Anschluss an { $value }
       *[no] mit Anschluss an { $value }
    }
say-cities-near =
    { $negated ->
        [yes] außerhalb des Umkreises von { say-links } um { $value }
       *[no] im Umkreis von { say-links } um { $value }
    }
say-links =
    { $within ->
        [1] einer Verbindung
       *[other] { $within } Verbindungen
    }
say-cities-nearest =
    { $negated ->
        [yes] ausgenommen { $value } in geringster Entfernung zu deiner
       *[no] beschränkt auf { $value } in geringster Entfernung zu deiner
    }
    .noun =
        { $how ->
            [each] jede nächstgelegene Stadt { $rule }
            [all] die nächstgelegenen Städte { $rule }
           *[a] die nächstgelegene Stadt { $rule }
        }
say-cities-color =
    { $negated ->
        [yes] nicht { say-of-color }
       *[no] { say-of-color }
    }
say-of-color =
    { $named ->
        [yes] in der Farbe von { $value }
       *[no]
            { $value-gender ->
                [that-color] in dieser Farbe
                [city-color] in der Farbe dieser Stadt
                [card-color] in der Farbe dieser Karte
                [here-color] in der Farbe deiner Stadt
                [chosen-color] in der gewählten Farbe
                [strain] in der Farbe der virulenten Seuche
               *[other] in der Farbe für { $value }
            }
    }
say-cities-cubes =
    { $some ->
        [yes]
            { $negated ->
                [yes] ohne Würfel{ say-cubes-of }
               *[no] mit Würfeln{ say-cubes-of }
            }
       *[no]
            { $negated ->
                [yes] nicht mit
               *[no] mit
            } der Würfelzahl { $value }{ say-cubes-of }
    }
say-cubes-of =
    { $has-of ->
        [yes]
            { " " }{ $of-gender ->
                [that-color] dieser Farbe
                [city-color] in der Farbe dieser Stadt
                [card-color] in der Farbe dieser Karte
                [here-color] in der Farbe deiner Stadt
                [chosen-color] der gewählten Farbe
                [strain] der virulenten Seuche
                [blue] in { $of }
                [yellow] in { $of }
                [black] in { $of }
                [red] in { $of }
                [green] in { $of }
                [orange] in { $of }
                [purple] in { $of }
               *[other] für { $of }
            }
       *[no] { "" }
    }
say-cities-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] ohne { $value }
               *[no] mit { $value }
            }
       *[no]
            { $negated ->
                [yes] nicht mit { $count } × { $value }
               *[no] mit { $count } × { $value }
            }
    }
say-cities-pawn =
    { $negated ->
        [yes] ohne { $value }
       *[no] rund um { $value }
    }
say-cities-nth-flipped =
    { $negated ->
        [yes] nicht an Stelle { $value } der aufgedeckten Karten
       *[no] an Stelle { $value } der aufgedeckten Karten
    }
say-some-colors =
    { $how ->
        [each] jede Seuche { $rule }
       *[a] eine Seuche { $rule }
    }
say-colors-that-color = diese Farbe
    .gender = that-color
say-colors-city-color = die Farbe dieser Stadt
    .gender = city-color
say-colors-card-color = die Farbe dieser Karte
    .gender = card-color
say-colors-here-color = die Farbe deiner Stadt
    .gender = here-color
say-colors-chosen-color = die gewählte Farbe
    .gender = chosen-color
say-colors-strain = die virulente Seuche
    .gender = strain
say-colors-any =
    { $negated ->
        [yes] außerhalb des Spiels
       *[no] im Spiel
    }
    .noun =
        { $how ->
            [each] jede Farbe
           *[a] eine beliebige Farbe
        }
say-colors-cured =
    { $negated ->
        [yes] ohne Heilmittel
       *[no] mit Heilmittel
    }
say-colors-uncured =
    { $negated ->
        [yes] mit Heilmittel
       *[no] ohne Heilmittel
    }
say-colors-eradicated =
    { $negated ->
        [yes] vor ihrer Ausrottung
       *[no] nach ihrer Ausrottung
    }
say-colors-of =
    { $negated ->
        [yes] nicht in
       *[no] in
    } der Farbe { $value-gender ->
        [here] deiner Stadt
        [that-city] dieser Stadt
        [card-city] der Stadt dieser Karte
        [chosen-city] der gewählten Stadt
        [start] der Startstadt
       *[other] für { $value }
    }
say-colors-present =
    { $negated ->
        [yes] ohne Würfel
       *[no] mit Würfeln
    } { $value-gender ->
        [here] in deiner Stadt
        [that-city] in dieser Stadt
        [card-city] in der Stadt dieser Karte
        [chosen-city] in der gewählten Stadt
        [start] in der Startstadt
       *[other] (Ort: { $value })
    }
say-some-players =
    { $how ->
        [each] jeden Spieler { $rule }
       *[a] einen Spieler { $rule }
    }
say-other-players =
    { $how ->
        [each] jeden anderen Spieler { $rule }
       *[a] einen anderen Spieler { $rule }
    }
say-players-you = dich
    .gender = you
say-players-current = den aktiven Spieler
    .gender = current
say-players-next = den nächsten Spieler
    .gender = next
say-players-that-player = diesen Spieler
    .gender = that-player
say-players-chosen-player = den gewählten Spieler
    .gender = chosen-player
say-players-owner = den Ausspieler dieser Karte
say-players-any =
    { $negated ->
        [yes] außerhalb des Spiels
       *[no] im Spiel
    }
    .noun =
        { $how ->
            [each] jeden Spieler
           *[a] einen beliebigen Spieler
        }
say-players-everyone =
    { $negated ->
        [yes] außerhalb des Spiels
       *[no] im Spiel
    }
    .noun =
        { $how ->
            [each] jeden Spieler
           *[a] einen beliebigen Spieler
        }
say-players-others =
    { $negated ->
        [yes] beschränkt auf dich
       *[no] außer dir
    }
    .noun =
        { $how ->
            [each] jeden anderen Spieler
           *[a] einen anderen Spieler
        }
say-players-at =
    { $negated ->
        [yes]
            { $value-gender ->
                [here] außerhalb deiner Stadt
                [that-city] außerhalb dieser Stadt
                [card-city] außerhalb der Stadt dieser Karte
                [chosen-city] außerhalb der gewählten Stadt
                [start] außerhalb der Startstadt
               *[other] nicht am genannten Ort ({ $value })
            }
       *[no]
            { $value-gender ->
                [here] in deiner Stadt
                [that-city] in dieser Stadt
                [card-city] in der Stadt dieser Karte
                [chosen-city] in der gewählten Stadt
                [start] in der Startstadt
               *[other] am passenden Ort ({ $value })
            }
    }
say-players-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] ohne { $value }
               *[no] mit { $value }
            }
       *[no] { say-cities-marker }
    }
say-cards-any = eine Karte
say-cards-city-card = eine Stadtkarte
say-cards-event = ein Ereignis
say-cards-that-card = diese Karte
say-cards-of =
    die Karte { $value-gender ->
        [here] deiner Stadt
        [that-city] dieser Stadt
        [card-city] der Stadt dieser Karte
        [chosen-city] der gewählten Stadt
        [start] der Startstadt
       *[other] für { $value }
    }
say-cards-colored =
    { $plain ->
        [yes]
            eine { $value-gender ->
                [blue] blaue
                [yellow] gelbe
                [black] schwarze
                [red] rote
                [green] grüne
                [orange] orange
                [purple] lila
               *[other] { $value }
            } Stadtkarte
       *[no]
            eine Stadtkarte { $value-gender ->
                [that-color] dieser Farbe
                [city-color] in der Farbe dieser Stadt
                [card-color] in der Farbe dieser Karte
                [here-color] in der Farbe deiner Stadt
                [chosen-color] der gewählten Farbe
                [strain] der virulenten Seuche
               *[other] für { $value }
            }
    }
say-range =
    { $how ->
        [or-more] { $least } oder mehr
        [up-to] höchstens { $most }
        [between] { $least } bis { $most }
       *[exactly] { $least }
    }
say-amount =
    { $value ->
        [all] alle
       *[other] { $value }
    }
say-amount-if = { $then }, falls { $condition }, sonst { $otherwise }
say-amount-count =
    { $how ->
        [times] { $times } mal { $value }
        [plus] { $value } plus { $plus }
        [times-plus] { $times } mal { $value }, plus { $plus }
       *[plain] { $value }
    }
say-amount-inline = ({ $value })
say-unknown = { $letter } ist { $value }.
say-count-cubes = die Zahl der Würfel
say-count-cities = die Zahl der Städte
say-count-stations = die Zahl der Labore
say-count-players = die Zahl der Spieler
say-count-cards =
    { $own ->
        [yes] die Zahl deiner Handkarten
       *[no] die Zahl der Handkarten
    }
say-count-supply = die Zahl der Würfel im Vorrat
say-count-cures = die Zahl der Heilmittel
say-count-outbreaks = die Zahl der Ausbrüche
say-count-epidemics = die Zahl der bisherigen Epidemien
say-count-rate = die Infektionsquote
say-count-actions = die Zahl der übrigen Aktionen
say-count-turn = die Nummer dieses Zuges
say-count-deck = die Größe des Spielerstapels
say-count-marker = der Stand von { $marker }
say-counted-of =
    { $value-gender ->
        [that-color] dieser Farbe
        [city-color] in der Farbe dieser Stadt
        [card-color] in der Farbe dieser Karte
        [here-color] in der Farbe deiner Stadt
        [chosen-color] der gewählten Farbe
        [strain] der virulenten Seuche
        [blue] in { $value }
        [yellow] in { $value }
        [black] in { $value }
        [red] in { $value }
        [green] in { $value }
        [orange] in { $value }
        [purple] in { $value }
       *[other] für { $value }
    }
say-counted-in =
    { $value-gender ->
        [here] in deiner Stadt
        [that-city] in dieser Stadt
        [card-city] in der Stadt dieser Karte
        [chosen-city] in der gewählten Stadt
        [start] in der Startstadt
       *[other] (Ort: { $value })
    }
say-counted-who = für { $value }
say-condition-here = dein Standort { $value } ist
say-condition-city = diese Stadt { $value } ist
say-condition-color = diese Seuche { $value } ist
say-condition-player = es sich bei diesem Spieler um { $value } handelt
say-condition-you =
    es sich bei dir { $negated ->
        [yes] nicht um
       *[no] um
    } { $value } handelt
say-condition-card =
    diese Karte { $negated ->
        [yes] nicht { $value }
       *[no] { $value }
    } ist
say-condition-holds =
    { $negated ->
        [yes] dir { $value } auf der Hand fehlt
       *[no] du { $value } auf der Hand hast
    }
say-condition-cured =
    { $value } { $negated ->
        [yes] nicht geheilt
       *[no] geheilt
    } ist
say-condition-playing =
    { $negated ->
        [yes] das Team ohne { $value } spielt
       *[no] ihr { $value } im Team habt
    }
say-condition-option =
    ihr { $negated ->
        [yes] ohne
       *[no] mit
    } „{ $value }“ spielt
say-condition-phase =
    { $negated ->
        [yes] nicht gerade
       *[no] gerade
    } { say-phase }
say-phase =
    { $value ->
        [draw] das Kartenziehen ansteht
        [before-infect] eine Infektionsphase bevorsteht
        [infect] die Infektionsphase läuft
       *[actions] die Aktionsphase läuft
    }
say-condition-count =
    { $value } { $negated ->
        [yes] nicht { $is }
       *[no] { $is }
    } beträgt

## Playing with a pack

pack-game = { $rules } mit { $packs }
pack-use = { $name } ({ $picks })
pack-told = { $seat } nutzt { $use }.
pack-place = Würfel legen
move-pick-city = Stadt wählen
    .label = { $city } wählen
    .told = { $seat } wählt { $city }.
    .prompt = { $name }: Wähle eine Stadt
move-pick-color = Seuche wählen
    .label = { $disease } wählen
    .told = { $seat } wählt { $disease }.
    .prompt = { $name }: Wähle eine Seuche
move-pick-player = Spieler wählen
    .label = { $player } wählen
    .told = { $seat } wählt { $player }.
    .prompt = { $name }: Wähle einen Spieler
move-pick-card = Karte wählen
    .label = { $card } wählen
    .told = { $seat } wählt { $card }.
    .prompt = { $name }: Wähle eine Karte
move-accept = Nutzen
    .label = Nutzen
    .told = { $seat } macht davon Gebrauch.
move-sift = Aussortieren
    .label = { $card } abwerfen
    .told = { $seat } wirft die Infektionskarte { $card } ohne Wirkung ab.
prompt-pack-pick = { $name }: Triff eine Wahl
prompt-pack-offer = { $name }: Nutze es oder lehne ab
prompt-pack-place = Wähle die Stadt, auf die { $disease } übergreift
prompt-pack-reorder-infection = Wähle die nächste Infektionskarte von oben
prompt-pack-reorder-player = Wähle die nächste Spielerkarte von oben
prompt-sift = Wähle die Infektionskarte, die abgeworfen wird
prompt-act-in-turn = Wähle die Karte, die zuerst ausgeführt wird
log-fired = { $name } wirkt.
log-marked-city = { $city } erhält einen Marker: { $name }.
log-unmarked-city = { $city } verliert den Marker: { $name }.
log-marked-seat = { $seat } erhält ein Plättchen: { $name }.
log-unmarked-seat = { $seat } verliert ein Plättchen: { $name }.
log-marked-table = { $name } liegt jetzt auf dem Tisch.
log-unmarked-table = { $name } kommt vom Tisch.
log-marker-city = { $name } in { $city } steht jetzt auf { $count }.
log-marker-seat = { $name } für { $seat } steht jetzt auf { $count }.
log-marker-table = { $name } steht jetzt auf { $count }.
log-demolished = { $city } verliert das Labor.
log-cure-lost = Das Heilmittel gegen { $disease } ist verloren.
log-outbreak-marker = Der Ausbruchsmarker rückt auf { $count }.
log-pack-stops = { $name } hält { some-cubes } von { $city } fern.
log-pack-contains = { $name } verhindert einen Ausbruch von { $disease } in { $city }.
piece-cubes-lost = Würfel aus dem Spiel
why-pack-says = { $text }
why-pack-rule = Die Regel erlaubt das nicht. { $name }: { $rule }
why-used-up = { $name } wurde schon so oft genutzt wie erlaubt.
why-whole-turn = { $name } kostet den ganzen Zug.
why-only-on-own-turn = { $title } geht nur in deinem eigenen Zug, bevor die Karten gezogen werden.
why-never-placed = Mit diesen Optionen legt nichts den Marker { $name }.
why-too-many-in-a-place = An einem Ort ist höchstens Platz für { $most }.
warning-nobody-can = Niemand in diesem Team kann { $name } nutzen: Das ist nur für { $roles } möglich.

## Advice. A deed is an infinitive.

advice-doubt-events =
    Eine Partie dieser Größe hat { $usual } Ereignisse, aber die Stellung nennt { $named ->
        [0] keines
       *[other] nur { $named }
    }, also lassen sich keine weiteren ziehen. Führe alle unter `events` auf.
advice-doubt-deck =
    Der Spielerstapel hat { $size } Karten, sollte aber { $drawn ->
        [0] vor der ersten Epidemie
        [one] nach einer Epidemie
       *[other] nach { $drawn } Epidemien
    } { $fewest } bis { $most } haben. { $too_many ->
        [yes] Jede Karte, die nirgends genannt ist, zählt zum Stapel: Führe die verbrauchten unter `player_discard` auf.
       *[no] Prüfe `epidemics_drawn`, die Hände und `player_discard`.
    }
advice-doubt-odd-deck = Der Spielerstapel hat { $size } Karten, was sich von { $start } aus durch volles Nachziehen nicht ergibt. Vielleicht fehlt eine Karte auf einer Hand oder in `player_discard`.
advice-doubt-cure =
    Das Heilmittel gegen { $disease } ist entdeckt, aber es { $count ->
        [0] ist keine Karte
        [one] ist nur eine Karte
       *[other] sind nur { $count } Karten
    } in { $color } verbraucht. Führe die Karten dieses Heilmittels unter `player_discard` auf.
advice-doubt-discards = Schon der Aufbau zieht { $fewest } Infektionskarten, aber die Stellung nennt { $seen }. Führe sie unter `infection_discard` auf: Die nächste Epidemie legt sie wieder obenauf.
advice-doubt-layers = Inzwischen wurden mindestens { $fewest } Infektionskarten gezogen, aber die Stellung nennt { $seen }, deshalb fallen die Risiken zu gleichmäßig aus. Gib die Karten, die die letzte Epidemie obenauf gelegt hat, als Schicht an, etwa `infection_deck: [[city, city, city], rest]`, und die seither gezogenen unter `infection_discard`.
plan-deeds = { $earlier }, dann { $last }
plan-wins = Jetzt gewinnen: { $deeds }
plan-wait = Auf { $player } warten
plan-stay = Stehen bleiben und die Aktionen beenden
plan-no-event = Ohne Ereignis weitermachen
plan-go-on = Weitermachen
plan-move-of-another = { $player }: { $label }
review-no-event = Kein Ereignis spielen
intent-over = Die Partie ist vorbei.
intent-random = Ich mache, was mir gerade einfällt.
intent-first = Zuerst will ich { $deeds }.
intent-secret = Meinen Plan behalte ich vorerst für mich.
intent-win = Ich kann in diesem Zug gewinnen: Ich werde { $deeds }.
intent-plan = Ich will { $deeds }.
intent-stay = Hier stehe ich am besten.
deed-of-another = { $player } { $deed } lassen
    .first = { $player } { $deed } lassen
deed-go = nach { $things } reisen
    .first = Nach { $things } reisen
deed-go-with = mit { $others } nach { $things } reisen
    .first = Mit { $others } nach { $things } reisen
deed-join = zu { $others } nach { $things } reisen
    .first = Zu { $others } nach { $things } reisen
deed-move-pawns = { $things } nach { $city } bewegen
    .first = { $things } nach { $city } bewegen
deed-treat = in { $things } behandeln
    .first = In { $things } behandeln
deed-clear = in { $things } Würfel abräumen
    .first = In { $things } Würfel abräumen
deed-cure =
    in { $city } { $things } { $verb ->
        [research] erforschen
       *[cure] heilen
    }
    .first =
        In { $city } { $things } { $verb ->
            [research] erforschen
           *[cure] heilen
        }
deed-give = { $things } an { $player } geben
    .first = { $things } an { $player } geben
deed-take = { $things } von { $player } nehmen
    .first = { $things } von { $player } nehmen
deed-discard = { $things } abwerfen
    .first = { $things } abwerfen
deed-top = { $things } obenauf legen
    .first = { $things } obenauf legen
deed-play = { $things } spielen
    .first = { $things } spielen
deed-play-to-move = { $pawn } mit „{ $things }“ nach { $to } bringen
    .first = { $pawn } mit „{ $things }“ nach { $to } bringen
deed-place-on-city =
    { $piece ->
        [stations] in { $things } ein Labor bauen
        [hospitals] in { $things } ein Hospital bauen
        [quarantined] { $things } abriegeln
       *[other] { $name } auf { $things } legen
    }
    .first =
        { $piece ->
            [stations] In { $things } ein Labor bauen
            [hospitals] In { $things } ein Hospital bauen
            [quarantined] { $things } abriegeln
           *[other] { $name } auf { $things } legen
        }
deed-place-on-link =
    { $piece ->
        [rails] Gleise nach { $things } legen
       *[other] { $name } auf den Weg nach { $things } legen
    }
    .first =
        { $piece ->
            [rails] Gleise nach { $things } legen
           *[other] { $name } auf den Weg nach { $things } legen
        }
deed-place-on-region =
    { $piece ->
        [water] das Wasser um { $things } reinigen
       *[other] { $name } bei { $things } legen
    }
    .first =
        { $piece ->
            [water] Das Wasser um { $things } reinigen
           *[other] { $name } bei { $things } legen
        }
deed-move =
    { $move ->
        [move-take] { $player } um eine Karte bitten
        [move-collect] { $player } um eine Karte bitten
        [move-offer] { $card } übergeben
        [move-decline] ablehnen
        [move-retrieve-event] { $card } zurückholen
        [move-retrieve-city] { $card } zurückholen
        [move-swap] { $card } gegen { $discarded } tauschen
        [move-survey] den Spielerstapel sichten
        [move-sample] eine Probe von { $disease } nehmen
        [move-release] eine Probe von { $disease } freigeben
        [move-lift] die Quarantäne von { $city } aufheben
        [move-region] { $region } wählen
        [move-start] in { $city } starten
        [move-spread] Lila auf { $city } übergreifen lassen
        [move-patient] den Patienten von { $from } nach { $to } schicken
        [move-flee] einen Patienten nach { $city } fliehen lassen
        [move-resolve] { $card } zuerst ausführen
       *[other] „{ $label }“ wählen
    }
    .first = { $label }
a-chance = { $percent } %
cards-for-a-cure =
    { $missing ->
        [0]
            { $needed ->
                [one] die eine Karte
               *[other] alle { $needed } Karten
            }
       *[other] { $held } der { $needed } Karten
    } in { $color } für ein Heilmittel
cards-to-spare =
    { $count ->
        [one] Die Karte { $cards } ist entbehrlich
       *[other] Die Karten { $cards } sind entbehrlich
    }
reason-wins = Das gewinnt die Partie, bevor eine weitere Karte gezogen wird.
reason-rough-chance = Die Siegchance ist nur grob geschätzt, denn der Bot hat mit keinem solchen Spiel trainiert.
lost-hand-limit = Die Partie ist nicht zu gewinnen: Ein Heilmittel kostet { $cards } Karten, und auf eine Hand passen nur { $limit }.
lost-too-few-cards =
    Die Partie ist nicht zu gewinnen: Das Heilmittel gegen { $disease } kostet mindestens { $cards } Karten, und in { $color } { $count ->
        [0] ist keine mehr
        [one] ist nur noch eine
       *[other] sind nur noch { $count }
    } übrig.
reason-reveals = Der letzte Schritt zeigt verdeckte Karten. Frage noch einmal, wenn du sie gesehen hast.
reason-survival =
    Das Risiko, in diesem Zug zu verlieren, liegt bei { a-chance }; dieser Plan { $left ->
        [0] wendet es ab
       *[other] senkt es auf { $left } %
    }.
reason-outbreaks =
    In { $cities } liegt das Ausbruchsrisiko in diesem Zug { $count ->
        [one] bei
       *[other] jeweils bei
    } { a-chance }; dieser Plan { $left ->
        [0] wendet es ab
       *[other] senkt es auf { $left } %
    }.
reason-cure =
    { $disease } ist das { $nth ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
        [6] sechste
       *[other] letzte
    } Heilmittel, und es { $turns ->
        [one] bleibt noch ein Zug
       *[other] bleiben noch { $turns } Züge
    }.
reason-eradicates = Das rottet { $disease } aus, also werden keine solchen Würfel mehr gelegt.
reason-guards =
    Von { $city } aus schützt { $role-gender ->
        [feminine] die
        [other] die Rolle
       *[masculine] der
    } { $role } { $cities }.
reason-supply =
    { $count ->
        [0] Der Vorrat für { $disease } ist leer
        [one] Der Vorrat für { $disease } hat nur noch einen Würfel
       *[other] Der Vorrat hat nur noch { some-cubes }
    }; das bringt ihn wieder auf { $after }.
reason-three-cubes = { $city } hat { some-cubes }, und ein weiterer bedeutet einen Ausbruch.
reason-three-cubes-return = { $city } hat { some-cubes }, und die nächste Epidemie legt die Karte der Stadt wieder obenauf.
reason-clears-board = Das räumt { $disease } ganz vom Spielplan.
reason-removes = Auf dem Spielplan gibt es { some-cubes }; das entfernt { $removed } davon.
reason-site =
    { $city } ist { $links ->
        [one] eine Verbindung
       *[other] { $links } Verbindungen
    } vom nächsten Labor entfernt.
reason-site-by-color =
    Um { $disease } zu erforschen, braucht es ein { $color-gender ->
        [blue] blaues
        [yellow] gelbes
        [black] schwarzes
        [red] rotes
        [green] grünes
        [orange] oranges
        [purple] lila
       *[other] { $color }
    } Hospital.
reason-piece-near-cubes =
    { $piece ->
        [water] Das Wasser hält neue Würfel von { $cities } fern.
       *[other] { "" }
    }
reason-pieces =
    { $piece ->
        [rails]
            Das bringt { $count ->
                [one] ein Gleis
               *[other] { $count } Gleise
            } mehr, und jede Bahnfahrt kostet nur eine Aktion.
       *[other] { "" }
    }
reason-ends-in = { $player } steht am Ende in { $city }, wo 3 Würfel liegen.
reason-ends-next-to = { $player } steht am Ende neben { $city }, wo 3 Würfel liegen.
reason-holds = { $player } hat { cards-for-a-cure }.
reason-then-holds = { $player } hat dann { cards-for-a-cure }.
reason-keeps = { $player } behält { cards-for-a-cure }.
reason-can-meet = Bei einem Treffen in { $city } kann { $holder } die Karte der Stadt weitergeben: { $player } hat { cards-for-a-cure }.
reason-spare-cured = { cards-to-spare }: { $disease } ist geheilt.
reason-spare-rival =
    { cards-to-spare }: { $player } hat mehr { $color-gender ->
        [blue] blaue
        [yellow] gelbe
        [black] schwarze
        [red] rote
        [green] grüne
        [orange] orange
        [purple] lila
       *[other] { $color }
    } Karten.
reason-spare-single =
    { cards-to-spare }: { $player } hat keine weitere { $color-gender ->
        [blue] blaue
        [yellow] gelbe
        [black] schwarze
        [red] rote
        [green] grüne
        [orange] orange
        [purple] lila
       *[other] { $color }
    } Karte.
reason-lost = Ohne weitere Hilfe geht die Partie in diesem Zug verloren.
reason-may-lose = Es bleibt ein Risiko von { a-chance }, in diesem Zug zu verlieren.
reason-may-break-out = In { $city } bleibt ein Ausbruchsrisiko von { a-chance }.
reason-no-danger = In diesem Zug droht keiner Stadt ein Ausbruch.
reason-worst-risk = Das größte Risiko in diesem Zug ist mit { a-chance } ein Ausbruch in { $city }.

## The rules in short

reference-number =
    { $count ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
       *[other] { $count }
    }
reference-goal = Das Ziel
    .lead = Alle spielen in einem Team.
reference-win =
    Sobald ihr { $diseases } { $verb ->
        [research] erforscht
       *[cure] geheilt
    } habt. Auf dem Spielplan dürfen noch Würfel jeder Farbe liegen.
    .term = Ihr gewinnt
reference-win-clear =
    { $curable ->
        [yes] Wenn ihr { $diseases } geheilt habt und { $left } ebenfalls geheilt oder vom Spielplan verschwunden ist. Bis dahin geht die Partie weiter, auch wenn alle anderen Heilmittel entdeckt sind.
       *[no] Wenn ihr { $diseases } geheilt habt und von { $left } kein Würfel mehr auf dem Spielplan liegt. Solange noch einer liegt, geht die Partie weiter, auch wenn alle Heilmittel entdeckt sind.
    }
    .term = Ihr gewinnt
reference-incurable =
    Gegen { $named } gibt es kein Heilmittel, also { $count ->
        [one] wird diese Seuche
       *[other] werden diese Seuchen
    } nie ausgerottet. Nur Behandeln entfernt diese Würfel.
    .term = Kein Heilmittel
reference-outbreak-limit =
    { $outbreaks ->
        [one] Mit dem ersten Ausbruch ist die Partie verloren.
       *[other] Bei { $outbreaks } Ausbrüchen ist die Partie verloren.
    }
    .term = Ausbrüche
reference-supply = Ebenso, wenn ihr einen Würfel einer Farbe braucht, deren Vorrat von { $cubes } aufgebraucht ist.
    .term = Würfel
reference-time =
    Ebenso, wenn ihr ziehen müsst und { $draws ->
        [one] keine Spielerkarte mehr übrig ist
       *[other] weniger als { $draws_word } Spielerkarten übrig sind
    }.
    .term = Zeit
reference-turn = Ein Zug
reference-step = { $step }. { $name }
reference-stage-setup = Vor dem ersten Zug wählen alle eine Stadt von ihrer Hand, in der sie starten.
    .term = Start
reference-stage-actions =
    { $actions ->
        [one] Führe eine Aktion aus.
       *[other] Führe bis zu { $actions } Aktionen aus, beliebig kombiniert.
    }
    .term = Handeln
reference-stage-patients = Jedes Hospital zieht den nächsten Würfel seiner Farbe einen Schritt näher. Ein vierter Würfel überlastet ein Hospital: Die vier fliehen in die Nachbarstädte, und das zählt als Ausbruch.
    .term = Patienten
reference-stage-draw =
    Du ziehst { $draws ->
        [one] eine Spielerkarte
       *[other] { $draws_word } Spielerkarten
    }. Wer über dem Handlimit von { $hand_limit } ist, { $whole_hand ->
        [yes] behält nur die eben erhaltenen Karten.
       *[no] wirft ab oder spielt Ereignisse, bis es wieder stimmt.
    }
    .term = Ziehen
reference-stage-infect = Es werden so viele Infektionskarten aufgedeckt, wie die Quote angibt. Jede genannte Stadt erhält einen Würfel.
    .term = Infizieren
reference-events =
    Sie kosten keine Aktion und lassen sich in jedem Zug zwischen zwei beliebigen Schritten spielen{ $inside_epidemics ->
        [yes] { "" }
       *[no] , nur nicht während einer Epidemie
    }.
    .term = Ereignisse
reference-actions = Aktionen
reference-move-drive = Folge einer Verbindung.
reference-move-direct = Gib eine Karte aus und lande in der Stadt, die sie zeigt.
reference-move-charter = Gib die Karte der Stadt aus, in der du stehst, und lande, wo du willst.
reference-move-shuttle = Springe ohne Karte von Labor zu Labor.
reference-move-build =
    Gib die Karte der Stadt aus, in der du stehst, und stelle dort ein Labor auf. { $stations ->
        [one] Es gibt nur eines, also wird es verlegt.
       *[other] Es gibt { $stations_word }; danach wird eines verlegt.
    }
reference-move-treat =
    { $verb ->
       *[cure] Nimm einen Würfel aus deiner Stadt, oder alle der Farbe, sobald sie geheilt ist.
        [research] Nimm einen Würfel aus deiner Stadt. Forschung beschleunigt das nicht, und nichts wird ausgerottet.
    }
reference-move-give = Treffen sich zwei Figuren, gib deinem Gegenüber die Karte genau dieser Stadt.
reference-move-take = Treffen sich zwei Figuren, nimm von deinem Gegenüber die Karte genau dieser Stadt.
reference-move-cure =
    Gib bei einem Labor { $cure_cards ->
        [one] eine Karte in der Farbe der Seuche
       *[other] { $cure_cards } Karten einer Farbe
    } ab.{ $eradication ->
        [yes] { " " }Eine geheilte Seuche ohne Würfel auf dem Spielplan ist ausgerottet und kehrt nie zurück.
       *[no] { "" }
    }
reference-move-carriage = Folge einer Verbindung, ob durchgezogen oder gestrichelt.
reference-move-train = Fahre so weit, wie die Gleise reichen.
reference-move-ship = Reise von Hafen zu Hafen und gib dafür eine Karte in der Farbe des Zielhafens aus.
reference-move-rail = Lege ein Gleis auf eine durchgezogene Verbindung deiner Stadt.
reference-move-hospital = Gib die Karte der Stadt aus, in der du stehst, und stelle dort das einzige Hospital dieser Farbe auf.
reference-move-research =
    Gib beim Hospital einer Seuche { $cure_cards ->
        [one] eine Karte
       *[other] { $cure_cards } Karten
    } ihrer Farbe ab.
reference-move-purify = Lege zwei Wasserplättchen in eine angrenzende Region und gib dafür eine Karte in der Farbe einer ihrer Städte oder einer erforschten Seuche aus. Jedes Plättchen fängt einen Würfel ab, der in eine Stadt an dieser Region käme.
reference-spread = Wie sich Seuchen ausbreiten
reference-outbreak = Eine Stadt fasst höchstens drei Würfel einer Farbe. Statt eines vierten erhalten alle Nachbarstädte einen, was auch dort Ausbrüche auslösen kann. Durch eine Karte kommt es in keiner Stadt zweimal zum Ausbruch.
    .term = Ausbruch
reference-epidemic = Die Quote rückt auf ihrer Leiste vor, und die Stadt ganz unten im Infektionsstapel erhält drei Würfel.
    .term = Epidemie
reference-intensify = Nach einer Epidemie wird die Infektionsablage gemischt und oben auf den Stapel gelegt. Die schon getroffenen Städte trifft es bald wieder.
    .term = Verschärfen
reference-particulars = Sonderregeln
reference-spare =
    Eine weitere, lila Seuche mit { $spare_cubes ->
        [one] einem Würfel
       *[other] { $spare_cubes } Würfeln
    } und ohne Heimat.{ $seeded ->
        [yes] { " " }Mutationskarten säen sie vom unteren Ende des Infektionsstapels aus, und wird die Karte einer Stadt mit Lila aufgedeckt, erhält die Stadt neben ihrer eigenen Farbe auch Lila.
       *[no] { "" }
    }
    .term = Lila
reference-spare-cure =
    Heilt sie mit { $cure_cards ->
        [one] der Karte einer Stadt mit Lila
       *[other] { $cure_cards } beliebigen Stadtkarten, davon eine von einer Stadt mit Lila
    }; oder entdeckt die anderen Heilmittel und räumt Lila vom Spielplan.
    .term = Lila besiegen
reference-piece-strain = Bei der ersten Epidemie wird die am weitesten verbreitete Seuche virulent. Jede Epidemie gibt ihr dann eine neue Tücke, und manche bleiben bis zum Ende.
reference-team =
    Das Team braucht { $role-gender ->
        [feminine] die { $role }
        [other] die Rolle { $role }
        [weak-n] den { $role }n
        [weak-en] den { $role }en
       *[masculine] den { $role }
    }.
    .term = Das Team
reference-challenges = Herausforderungen
    .lead = Jede lässt sich beim Aufbau wählen.

## The terminal

terminal-warning = Warnung: { $text }
terminal-kept = { $file } gab es schon, deshalb bleibt der alte Inhalt als { $copy } erhalten.
terminal-diverted = Ein anderes Programm hat { $file } geändert, deshalb wird diese Partie jetzt als { $other } gespeichert.
terminal-saved = In { $file } gespeichert.
terminal-saved-moves =
    { $count ->
        [one] Ein Schritt
       *[other] { $count } Schritte
    } in { $file } gespeichert.
terminal-not-saved = Nicht gespeichert: { $cause }. Versuche `save FILE`.
terminal-name-a-file = Nenne eine Datei, etwa `save game.json`.
terminal-unsaved = Die Partie ist nicht gespeichert. Tippe `save FILE` oder noch einmal `quit`.
terminal-welcome = Tippe einen Schritt, `moves` oder `help`. Tab vervollständigt.
terminal-waiting = { $player }: { $prompt }
terminal-ending = { $ending } ({ $result })
terminal-rewound = Es wurden Schritte zurückgenommen, nachdem Karten zu sehen waren.
terminal-intent = { $player }: „{ $intent }“
terminal-agent-replaced = { $player } ist ausgefallen, deshalb übernimmt der Bot „{ $bot }“ den Platz. Die Ursache: { $cause }
terminal-agent-not-loaded = { $seat } wurde von einem eigenen Agenten gespielt. Ein Spielstand führt nie Code aus, deshalb übernimmt der Bot „{ $bot }“ den Platz; --bot setzt den Agenten wieder ein.
terminal-join-seated = { $name } hat den Platz { $seat } eingenommen. Strg-C gibt ihn wieder frei.
terminal-join-reconnecting = Die Verbindung ist abgerissen. Neuer Versuch läuft.
terminal-asks = { $player } fragt { $others }: { $move }. Einverstanden? [j/n]
    .yes = j
    .no = n
terminal-bots-move = Das ist ein Schritt für { $player }, und dort spielt ein Bot.
terminal-not-your-turn = { $player } ist an der Reihe.
terminal-stopped = Angehalten. Die Partie geht von hier aus weiter.
terminal-nothing-to-undo = Es gibt nichts zurückzunehmen.
terminal-undo-reveals = Seitdem waren Karten oder Würfe zu sehen. `undo anyway` geht trotzdem zurück, und das Ergebnis vermerkt es.
terminal-undone =
    { $later ->
        [0] `{ $verb }` von { $player } ist zurückgenommen.
        [1] `{ $verb }` von { $player } und der Schritt danach sind zurückgenommen.
       *[other] `{ $verb }` von { $player } und die { $later } Schritte danach sind zurückgenommen.
    }
terminal-placeholder =
    .over = quit, save FILE, log oder undo
    .bot = Enter lässt den Bot weiterspielen, oder spiele ein Ereignis
    .next = Enter: { $label }
    .shared = `seat p2` übergibt für ein Ereignis
terminal-hide = { $player }, drücke Enter, um deine Karten zu verdecken.
terminal-hand-over = Gib die Tastatur an { $player }. Mit `{ $seat }` werden die Karten sichtbar.
terminal-nobody-there = Alle Hände sind verdeckt. Tippe zuerst `{ $seat }`, wenn das dein Platz ist.
terminal-help-move = Ein Schritt
    .about = Wie `moves` sie auflistet, etwa `treat blue`. Tab vervollständigt.
terminal-help-enter = Enter
    .about = Ziehen, infizieren oder einen Bot weiterspielen lassen.
terminal-help-legend = Auf dem Spielplan
terminal-help =
    .end = Den Zug beenden: passen, ziehen und infizieren.
    .moves = Was du jetzt tun kannst, und warum der Rest nicht geht.
    .undo = Deinen letzten Schritt zurücknehmen; mit `anyway` auch über eine gesehene Karte hinweg.
    .hint = Die besten Pläne für diesen Zug, mit Gründen.
    .odds = Das Risiko einer Epidemie, von Infektionen und von Ausbrüchen in diesem Zug.
    .map = Alle Verbindungen; oder die Verbindungen und Regionen einer Stadt und der Weg dorthin.
    .roles = Was die Rollen und Ereignisse des Teams können.
    .piles = Der Spielerstapel, beide Ablagestapel und die bekannten Schichten des Infektionsstapels.
    .board = Den Spielplan neu zeichnen.
    .log = Die letzten Schritte und ihre Folgen.
    .save = Die Partie speichern.
    .help = Diese Seite, oder was eine Rolle, Karte oder Option bewirkt.
    .quit = Beenden.
terminal-explained = { $name }: { $text }
terminal-alone = (allein)
terminal-more-moves = { $moves } und { $count } weitere: `moves { $verb }`
terminal-get-there = Der Weg
terminal-region = Region
terminal-odds-epidemic = Epidemie
terminal-at-line = Zeile { $number }: { $why }
terminal-odds-city = { $infection } Infektion, { $outbreak } Ausbruch
terminal-player-deck = Spielerstapel
    .holds =
        { $cards ->
            [one] { $cards } Karte
           *[other] { $cards } Karten
        }, darunter { $epidemics ->
            [0] keine Epidemie
            [one] { $epidemics } Epidemie
           *[other] { $epidemics } Epidemien
        }
terminal-player-discards = Spielerablage
terminal-infection-discards = Infektionsablage
terminal-infection-layer = Infektionsschicht { $number }
    .rest = die übrigen { $count } Karten, in beliebiger Reihenfolge
terminal-advice-for = Rat für { $player }
terminal-plan = { $summary } (Siegchance { $chance })
terminal-game-over = Es gibt nichts mehr zu beraten.
terminal-no-plans = Gerade gibt es nichts zu entscheiden.
terminal-replay-keys = Enter: nächster Schritt · t: nächster Zug · b: zurück · eine Zahl: dorthin · e: Ende · q: beenden
terminal-replay-at = Schritt { $move } von { $last }>
terminal-earlier-moves = Frühere Schritte: { $moves }
terminal-track =
    .outbreaks = Ausbrüche
    .epidemics = Epidemien
    .rate = Quote
    .deck = Spielerkarten
terminal-supply =
    { $piece ->
        [stations] Labore übrig
        [rails] Gleise übrig
        [water] Wasser übrig
       *[other] { $name } übrig
    }
terminal-disease =
    .left = { $count } übrig
    .cured = geheilt
    .eradicated = ausgerottet
terminal-bot = (Bot)
terminal-no-cards = keine Karten
terminal-unseen-hand = { $count } auf der Hand, verdeckt
terminal-in-effect = In Kraft
terminal-last-infected = Zuletzt infiziert
    .more = { $cards } und { $count } weitere
terminal-shown = Gezeigt
terminal-is-in = { $seat } ist in
    .next-to = { $city }, neben { $neighbours }
terminal-dashed = gestrichelt
terminal-legend = { $cubes } Würfel, { $marks }, ✓ geheilt, ✓✓ ausgerottet, { $pawn } die Figur von p1
terminal-port = Hafen
pack-exists = { $file } gibt es schon. Nenne eine neue Datei.
pack-written = Geschrieben. Bearbeite die Datei und starte dann: fourcures pack check { $file }
pack-column-id = Paket
pack-column-rules = Baut auf
pack-column-about = Inhalt
pack-sound = { $name } hat keine Fehler. Die Karten und Regeln lauten:
pack-card = { $name }: { $text }
pack-trial = Der schnelle Bot hat mit 4 Epidemien { $won } von { $games } Partien gewonnen. Eine verlässliche Zahl liefert fourcures balance.
pack-all-fired = Jede Klausel hat gewirkt.

## The balance lab

lab-caveat = Der Bot „{ $bot }“ hat auf allen Plätzen gespielt. Menschen spielen anders: Rechne an deinem Tisch mit anderen Siegquoten und traue den Unterschieden mehr als den Quoten.
    .several = Auf allen Plätzen haben Bots gespielt. Menschen spielen anders: Rechne an deinem Tisch mit anderen Siegquoten.
lab-points = { $value } ({ $low } bis { $high })
lab-range = { $low } bis { $high }
lab-result =
    .won = Gewonnen
    .lost-outbreaks = Zu viele Ausbrüche
    .lost-cubes = Keine Würfel mehr
    .lost-cards = Keine Karten mehr
    .lost-by-rule = Durch eine Paketregel verloren
lab-column =
    .variant = Variante
    .games = Partien
    .won = Siege
    .track = Disziplin
    .seconds = s pro Partie
    .less-luck = Ohne Glück
    .missing = Bei Niederlagen
    .uses = Pro Partie
    .difference = Differenz
    .difference-in-points = Differenz in Punkten
    .against = gegen
    .lost-to = Verloren durch:
    .lost-outbreaks = Ausbrüche
    .lost-cubes = Würfel
    .lost-cards = Karten
    .lost-by-rule = Regel
    .turns = Züge
    .outbreaks = Ausbrüche
    .cures = Heilmittel
    .result = Ergebnis
    .share = Anteil
    .worth = Wert der Rolle in Punkten
    .seeds = Seeds für den Anfang
lab-thing =
    .roll = Ein Wurf von { $count }
    .empty = Keine Würfel mehr in { $color }
    .short =
        { $count ->
            [one] Ein Heilmittel fehlte
           *[other] { $count } Heilmittel fehlten
        }
    .uncured = Kein Heilmittel gegen { $disease }
    .uncleared = Alle Heilmittel entdeckt, aber { $disease } noch auf dem Spielplan
    .goal = Alle Heilmittel entdeckt, aber ein anderes Ziel verfehlt
lab-hardly-used = { $name }: Der Bot hat „{ $thing }“ in { $used } der { $games } Partien genutzt, in denen es möglich war. Für Menschen ist das vielleicht mehr wert, als die Zahlen zeigen.
lab-never-offered = { $name }: „{ $thing }“ war in keiner von { $games } Partien spielbar, deshalb sagen die Zahlen nichts darüber.
lab-verdict =
    .alone =
        { $name } hat eine Siegquote von { $rate } ({ $range }), gemessen an { $games ->
            [one] einer Partie
           *[other] { $games } Partien
        }.
    .early = { $name } und { $other } lassen sich noch nicht vergleichen: Gespielt sind erst je { $games }.
    .blind =
        { $won ->
            [yes] { $name } und { $other } wurden jedes Mal gewonnen und lassen sich daher nicht unterscheiden. Versuche einen schwereren Aufbau.
           *[no] { $name } und { $other } wurden nie gewonnen und lassen sich daher nicht unterscheiden. Versuche einen leichteren Aufbau oder einen besseren Bot.
        }
    .alike = { $name } und { $other } sind etwa gleich schwer: { $rate } Siege gegenüber { $target }, eine Differenz von { $gap } Punkten.
    .open = { $name } und { $other } lassen sich mit diesen Partien nicht unterscheiden: { $rate } Siege gegenüber { $target }, eine Differenz von { $gap } Punkten. Mehr Partien würden das eingrenzen.
    .easier =
        { $name } ist { $size ->
            [far] viel leichter
            [little] etwas leichter
           *[plain] leichter
        } als { $other }: { $rate } Siege gegenüber { $target }, eine Differenz von { $gap } Punkten.
    .harder =
        { $name } ist { $size ->
            [far] viel schwerer
            [little] etwas schwerer
           *[plain] schwerer
        } als { $other }: { $rate } Siege gegenüber { $target }, eine Differenz von { $gap } Punkten.
    .bots =
        { $name } spielt { $better ->
            [yes] besser
           *[no] schlechter
        } als { $other }: { $rate } Siege gegenüber { $target }, eine Differenz von { $gap } Punkten.
lab-sweeps =
    { $clear ->
        [yes] { $name } geht von { $first_rate } Siegen mit { $first } auf { $last_rate } mit { $last }, eine Differenz von { $gap } Punkten.
       *[no] { $name } mit { $first } ({ $first_rate } Siege) und mit { $last } ({ $last_rate }) lässt sich mit diesen Partien nicht unterscheiden: Die Differenz beträgt { $gap } Punkte.
    }
lab-no-match = { $name } lässt sich nicht an { $reference } ({ $target } Siege) angleichen: Der Bot muss einen Teil der Referenzpartien gewinnen und einen Teil verlieren. Versuche mehr Partien, einen anderen Bot oder eine andere Referenz.
lab-never-crosses =
    { $name } bleibt durchweg { $easier ->
        [yes] leichter
       *[no] schwerer
    } als { $reference } ({ $target } Siege). Am nächsten kommt { $value }: { $rate } Siege, eine Differenz von { $gap } Punkten.
lab-crosses =
    { $name } kommt mit { $value } am nächsten an { $reference } ({ $target } Siege) heran: { $rate } Siege, eine Differenz von { $gap } Punkten. Die Siegquoten kreuzen sich bei etwa { $crossing }{ $bounds ->
        [low-high] { " " }(95-%-Intervall { $low } bis { $high })
        [low] { " " }(95-%-Intervall ab { $low })
        [high] { " " }(95-%-Intervall bis { $high })
       *[none] , aber diese Partien schließen keinen der geprüften Werte aus
    }.
lab-progress = { $done }/{ $total } Partien, noch etwa { $time }
lab-stopped = Angehalten. Die Partien liegen in { $folder }; derselbe Befehl macht dort weiter.
lab-file-in-use = { $file } lässt sich nicht ersetzen, vielleicht weil eine Tabellenkalkulation die Datei geöffnet hat. Die neuen Zahlen stehen in { $other }.
lab-report-at = Bericht, CSV und JSON: { $path }
lab-any-game = Jede Partie: { $command }
lab-significant = * Das 95-%-Intervall schließt null aus.
lab-simulated =
    { $bot } hat { $rate } von { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } gewonnen (95-%-Intervall { $interval })
lab-seeds = { $setup }; Seeds { $first } bis { $last }
lab-time = { $seconds } s; { $each } s Prozessorzeit pro Partie
lab-data-set =
    { $steps } Schritte aus { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } in { $file } geschrieben
lab-suite =
    .title = { $suite }: { $bot }
    .against = gegen { $bot }, Punkte
    .score = Wertung: { $score }, das Mittel der Disziplinen.
    .partial = Das ist nur ein Teil der Testreihe, deshalb gibt es keine Wertung.
    .written = Das Ergebnis mit jedem Schritt: { $file }
    .verified =
        { $games ->
            [one] Geprüft: Die eine Partie in { $file } führt nachgespielt zu ihrem Ergebnis.
           *[other] Geprüft: Alle { $games } Partien in { $file } führen nachgespielt zu ihren Ergebnissen.
        }
lab-bench =
    .rules = Regeln
    .through = Über
    .build = Build
    .games = Partien/s
    .steps = Schritte/s
    .copies = Kopien/s
    .gain = Faktor
    .engine = Engine
    .game = Game
    .compiled = kompiliert
    .interpreted = interpretiert
    .step = Ein Schritt listet alle erlaubten Möglichkeiten auf und spielt eine. Ein Zustand hat { $bytes } Byte.
lab-report =
    .title = { $name } · Four Cures
    .eyebrow = Four Cures: Balance-Labor
    .games =
        { $games ->
            [one] { $games } Partie
           *[other] { $games } Partien
        } in { $variants ->
            [one] { $variants } Variante
           *[other] { $variants } Varianten
        }, ausgeteilt mit denselben Seeds ab { $seed }.
    .precision = Jede endete bei ±{ $points } Punkten oder nach { $games } Partien.
    .footer = Four Cures { $build }. Der Bot brauchte { $seconds } s Prozessorzeit pro Partie.
lab-report-match = Wann ist es gleich schwer?
    .about = Jeder geprüfte Wert im Vergleich zur Referenz. Balken und Bänder sind 95-%-Intervalle.
    .crossing = Gleich schwer
    .chart = Siegquote von { $name } nach { $dial }
    .epidemics = Epidemien
    .axis = gewonnene Partien
lab-report-verdict = Kurz gesagt
lab-report-sweep = Am Regler drehen
    .about = Der Anteil gewonnener Partien bei jedem Wert. Die Balken sind 95-%-Intervalle.
lab-report-missing = Was fehlte
    .about = Der Anteil der verlorenen Partien jeder Variante, die so endeten. Eine Partie kann in mehreren Zeilen zählen.
lab-report-usage = Was genutzt wurde
    .about = Anzahl pro Partie. Unter einer Aktion oder einem Ereignis steht, in wie vielen Partien der Bot davon Gebrauch machte und in wie vielen er es konnte.
    .of = { $used } von { $offered }
    .action = Aktionen
    .event = Ereignisse
    .piece = Gelegte Teile
    .card = Karten, die beim Ziehen wirken
    .roll = Würfe
lab-report-won = Gewonnene Partien
    .about = Der Punkt ist der Anteil gewonnener Partien, der Balken sein 95-%-Intervall.
    .luck = Das Glück beim Austeilen und bei jedem Ziehen ist herausgerechnet. Das verengt das Intervall, ohne die Quote zu verzerren. Die Tabelle nennt auch die reine Zählung.
    .chart = Siegquoten, wie in der Tabelle unten
    .against = gegenüber { $other }
    .setups = Der Aufbau jeder Variante und die Siege nach Spielerzahl
    .by-players = { $players } Spieler gewannen { $wins } von { $games }.
lab-report-differences = Unterschiede
    .about = Zwei Varianten, Seed für Seed verglichen. Grau heißt, dass das Intervall null einschließt, diese Partien die beiden also nicht unterscheiden.
    .chart = Unterschiede der Siegquote, wie in der Tabelle oben
    .pair =
        { $name }
        gegenüber { $other }
    .axis = schwerer  ←  Punkte Siegquote  →  leichter
lab-report-endings = Wie Partien enden
    .about = Ausbrüche und leere Vorräte heißen, dass der Spielplan außer Kontrolle geriet. Gehen die Karten aus, war die Zeit um, bevor das Ziel erreicht war.
    .chart = Der Anteil jedes Ausgangs in jeder Variante
lab-report-lengths = Wie lange Partien dauern
    .about = Höhere Balken sind häufigere Längen. Die dunkle Linie ist der Mittelwert.
    .chart = Die Streuung der Partielängen in jeder Variante
    .axis = Züge
lab-report-outbreaks = Wo es Ausbrüche gibt
    .about = Die Fläche einer Stadt zeigt ihre Ausbrüche pro Partie, in ihrer eigenen Farbe und für alle Spielpläne im selben Maßstab.
    .first = Gezeichnet sind die ersten { $count } Varianten; results.json enthält alle.
    .chart = Spielplan der Ausbrüche; die am schwersten getroffenen Städte stehen darunter
lab-report-roles = Was jede Rolle wert ist
    .about = Die Siegquote der Teams mit dieser Rolle, abzüglich der von gleich großen Teams ohne sie. Grau heißt, dass das Intervall null einschließt. Eine Rolle, die jedes Team hat, fehlt hier, ebenso eine Variante, die nie gewonnen oder nie verloren wurde.
    .worth = { $role }: { $points }.
    .axis = Punkte Siegquote
lab-report-watch = Eine Partie ansehen
    .about = Jede Partie wird aufbewahrt, und games.csv listet sie auf. Gehe eine im Terminal durch, oder ergänze { $flag } und öffne diese Datei am Tisch im Browser.

## Sheets to print

print-title = { $pack }: Bögen zum Drucken
print-advice = Drucke einseitig mit 100 %. Diese Linie sollte dann 10 cm lang sein. Stecke jede neue Karte in eine Hülle, vor eine übrige Karte ihres Stapels.
print-written = { $file } ist geschrieben. Öffne die Datei im Browser und drucke sie mit 100 %.
print-over-the-pack = { $file } ist das Paket selbst. Gib mit --out eine andere Datei an.
print-builds-on = Eine Variante für „{ $rules }“. Alles, was diese Bögen nicht erwähnen, wird wie gewohnt gespielt.
print-set-up = Aufbau
print-board = Der Spielplan
print-rules = Neue und geänderte Regeln
print-dials = Zahlen zum Ausprobieren
print-difficulty =
    { $count ->
        [one] Spielt mit { $count } Epidemie.
       *[other] Spielt mit { $count } Epidemien.
    }
    .tuned = { print-difficulty } Ändert diese Zahlen: { $numbers }.
    .number = „{ $name }“ auf { $value }
print-challenge = Herausforderung: { $name }
print-long-cards = Karten mit langem Text
print-deal =
    Teilt je { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } aus. Spielt mit { $events ->
        [one] { $events } Ereignis
       *[other] { $events } Ereignissen
    }.
    .term = { $count } Spieler
print-number = { $value } statt { $usual }.
print-dial = Üblich ist { $value }; möglich sind { $least } bis { $most }.
print-add = { $things }.
    .term = Neu im Spiel
print-leave-out = { $things }.
    .term = Nicht dabei
print-start = Die Figuren und das erste Labor beginnen in { $city }.
    .term = Start
print-disease =
    Die { $hue ->
        [blue] blaue
        [yellow] gelbe
        [black] schwarze
        [red] rote
        [green] grüne
        [orange] orange
       *[purple] lila
    } Seuche.
print-link = { $one }–{ $other }
print-new-links = { $links }.
    .term = Neue Verbindungen
print-cut = { $links }.
    .term = Entfallene Verbindungen
print-kind =
    .role = Rolle
    .event = Ereignis
    .player = Spielerstapel · wirkt beim Ziehen
    .piles = Epidemie-Teilstapel · wirkt beim Ziehen
    .infection = Anfangs auf der Infektionsablage
    .epidemic = Epidemie
    .strain = Epidemie des virulenten Stamms
print-city-card =
    .city = Stadtkarte · { $disease }
    .infection = Infektionskarte · { $disease }
print-of-challenge = { $pack }, mit „{ $challenge }“
print-see-rules = Der Text steht auf dem Regelbogen.
print-links = Verbunden mit { $cities }.
    .many = Verbunden mit { $count } Städten.
print-population = { $pack } · { $count } Einwohner
print-markers = { $name }
    .charged = { $name }: bei Gebrauch gegen eine niedrigere Zahl tauschen
print-cubes = Würfel: { $disease }
print-track =
    .outbreaks = Ausbrüche
    .rate = Infektionsquote
    .cures = Heilmittel
print-tile = Zeile { $row } von { $rows }, Spalte { $column } von { $columns }. Schneide am Rahmen entlang und lege die Seiten Kante an Kante.
print-exit = Nach { $city }
print-key = { $disease }

## Following a cardboard game

cardboard-closed-hands = Ein Brettspiel wird mit offenen Händen begleitet: Die Liste der möglichen Karten würde verdeckte verraten.
cardboard-no-bots = Am Brettspiel kann kein Bot sitzen, denn er kann nicht aus deiner Schachtel ziehen. Hol dir stattdessen einen Tipp.
cardboard-only = Das geht nur in einer Partie, die ein Brettspiel begleitet.
cardboard-enter-first = Gib zuerst ein, was kam. Dann gibt es einen Tipp.
cardboard-no-event-now = Vor dieser Karte lässt sich kein Ereignis spielen.
cardboard-no-such-entry = Diesen Eintrag gibt es nicht. Die Partie hat bisher { $count }.
cardboard-nothing-to-resume = Keiner der zurückgestellten Einträge passt hierher.
cardboard-set-aside =
    { $count ->
        [one] Ein späterer Eintrag stimmt nicht mehr und wird zurückgestellt.
       *[other] { $count } spätere Einträge werden zurückgestellt, weil der erste davon nicht mehr stimmt.
    }
cardboard-help =
    .follow = Den ersten Plan des Tipps spielen, oder den mit dieser Nummer.
    .entries = Die letzten Einträge mit ihren Nummern.
    .correct = Einen Eintrag ersetzen oder, ohne Schritt, streichen. Was folgte, bleibt, soweit es stimmt.
    .insert = Einen vergessenen Schritt vor einem Eintrag einfügen.
    .resume = Wieder eintragen, was eine Korrektur zurückgestellt hat.
cardboard-type-one = Tippe, was kam:
cardboard-corrected = Korrigiert. Alles Folgende stimmt weiterhin.
cardboard-how-to-resume = Gib ein, was fehlt, dann holt `resume` den Rest zurück.
cardboard-no-such-plan = Diesen Plan gibt es nicht. Der Tipp hat { $count }.
infections-one-card = Nenne eine Karte. Mehrere hat nur eine Prognose.
infections-not-a-city = Eine Epidemie trifft eine Stadt, und { $card } ist keine.
infections-not-discarded = { $card } ist keine Stadt auf dem Infektions-Ablagestapel.
infections-no-epidemic = Keine Partie hat mehr als { $most } Epidemien.
infections-welcome = Tippe jede Infektionskarte, die kommt, oder `epidemic CITY`, `remove CITY`, `forecast CITY, CITY…`, `undo` oder `quit`.
infections-set-up =
    Aufbau: Die nächste Stadt erhält { $count ->
        [one] einen
       *[other] { $count }
    } Würfel.
infections-columns =
    .cities = Städte
    .next = Nächste { $rate } Karten
    .epidemic = Nach einer Epidemie
review-command-chance = Die Siegchance ging von { $first } auf { $last }.
review-command-causes = Das Glück hat sie um { $luck } Punkte bewegt, die Entscheidungen um { $decisions }.
review-command-no-mistakes = Keine Entscheidung fällt als Fehler auf.
review-command-mistake = Nach Schritt { $move } hat { $player } { $cost } Punkte verloren.
    .played = Gespielt
    .better = Besser
review-command-no-moves = Diese Partie hat keine Schritte zum Auswerten.

## The server

name-guest = Gast
name-player = Spieler { $number }
name-bot = Bot { $number }
mark-rewound = Über eine gesehene Karte oder einen Wurf zurückgenommen
mark-branch = Von einer anderen Partie abgezweigt
mark-reshuffled = Verdeckte Karten neu verteilt
mark-known-deal = Die Verteilung konnte vorher bekannt sein
mark-seen-hand = Jemand konnte eine fremde verdeckte Hand sehen
mark-guided = Lernpartie
seat-not-yours = Der Platz von { $name } ist nicht deiner.
seat-unknown = Die Plätze an diesem Tisch sind p1 bis p{ $count }.
seat-needed = Du schaust dieser Partie zu. Nimm Platz, um mitzuspielen.
seat-fixed = Die Partie ist vorbei, die Plätze bleiben also, wie sie waren.
seat-taken = Auf diesem Platz sitzt { $name }.
seat-for-the-host = Nur der Gastgeber vergibt fremde Plätze.
seat-holder-here = { $name } ist da und behält diesen Platz.
seat-holder-just-left = { $name } ist gerade erst gegangen und behält diesen Platz noch eine Minute.
seat-no-member = Du bist weder Gastgeber dieses Tisches, noch sitzt du daran.
seat-link-used = Dieser persönliche Link wurde schon benutzt oder ersetzt.
seat-took = { $name } hat Platz { $number } eingenommen.
seat-taken-back = { $name } hat sich Platz { $number } zurückgeholt.
seat-given-to-bot =
    { $held ->
        [yes] { $by } hat den Platz von { $name } an einen Bot gegeben.
       *[no] { $by } hat Platz { $number } an einen Bot gegeben.
    }
seat-opened =
    { $held ->
        [yes] { $by } hat den Platz von { $name } freigegeben.
       *[no] { $by } hat Platz { $number } freigegeben.
    }
seat-left = { $name } hat den Tisch verlassen.
seat-moved = { $name } hat das Gerät gewechselt.
seat-lost =
    { $returnable ->
        [yes] { $by } hat deinen Platz weitergegeben, während du weg warst.
       *[no] { $by } ist zurück und hat den Platz übernommen, den du hattest.
    }
settings-for-the-host = Nur der Gastgeber ändert die Einstellungen des Tisches.
settings-consent =
    Der Gastgeber hat das Nachfragen { $on ->
        [yes] eingeschaltet
       *[no] ausgeschaltet
    }.
settings-deep-undo =
    Der Gastgeber hat das Zurücknehmen über gesehene Karten hinweg { $on ->
        [yes] eingeschaltet
       *[no] ausgeschaltet
    }.
settings-late = Der Gastgeber hat festgelegt: Lässt jemand { $time } auf sich warten, übernimmt ein Bot den Zug.
settings-late-never = Der Gastgeber hat festgelegt: Der Tisch wartet auf alle, egal wie lange.
time-minutes =
    { $count ->
        [one] eine Minute
       *[other] { $count } Minuten
    }
time-hours =
    { $count ->
        [one] eine Stunde
       *[other] { $count } Stunden
    }
time-days =
    { $count ->
        [one] einen Tag
       *[other] { $count } Tage
    }
settings-pause-bots = Nur der Gastgeber und die Spieler halten die Bots an.
talk-no-such-city = Auf diesem Spielplan gibt es keine Stadt namens { $city }.
talk-empty = Diese Nachricht ist leer.
play-not-started = Die Partie beginnt, sobald alle Plätze besetzt sind.
play-stale = Die Partie ist kurz davor weitergegangen. Sieh noch einmal hin.
play-after-reveal = Auf einen Schritt, der eine Karte oder einen Wurf zeigt, darf nichts folgen.
play-runs-itself = Der Tisch macht von selbst weiter, sobald alle „Weiter“ gewählt haben.
undo-nothing = Es gibt keinen Schritt zum Zurücknehmen.
undo-watching = Du schaust dieser Partie zu.
undo-seen =
    Eine Karte oder ein Wurf war schon zu sehen. { $host ->
        [yes] Du kannst
       *[no] Der Gastgeber kann
    } im Menü erlauben, trotzdem zurückzunehmen.
undo-game-over =
    Die Partie ist vorbei. { $host ->
        [yes] Du kannst
       *[no] Der Gastgeber kann
    } im Menü erlauben, trotzdem zurückzunehmen.
undo-unasked = { $name } hat einen Schritt zurückgenommen, der { $other } betraf.
request-move = { $name } möchte spielen: { $moves }.
request-secret-move = { $name } bittet um Zustimmung zu einem Schritt.
request-undo =
    { $own ->
        [yes] { $name } möchte einen Schritt zurücknehmen: { $moves }.
       *[no] { $name } möchte einen Schritt von { $mover } zurücknehmen: { $moves }.
    }
request-then = { $first }, dann { $then }
request-another-waits = Eine andere Anfrage wartet noch auf Antwort.
request-closed = Diese Anfrage ist nicht mehr offen.
request-not-yours = Diese Anfrage richtet sich nicht an dich.
request-declined = { $name } hat die Anfrage abgelehnt.
request-withdrawn = { $name } hat die Anfrage zurückgezogen.
request-overtaken = Die Anfrage von { $name } ist verfallen, weil die Partie weitergegangen ist.
request-seat-changed = Die Anfrage von { $name } ist verfallen, weil ein Platz neu besetzt wurde.
request-undo-forbidden = Die Anfrage von { $name } ist verfallen, weil dieses Zurücknehmen nicht mehr erlaubt ist.
late-turn = { $name } ist spät dran, deshalb übernimmt ein Bot diesen Zug.
late-choice = { $name } ist spät dran, deshalb trifft ein Bot diese Wahl.
late-pause = { $name } ist spät dran, deshalb geht dieser Zug ohne Pause weiter.
late-request = { $name } ist spät dran, deshalb gilt die Anfrage als angenommen.
late-back = { $name } ist zurück und löst den Bot ab.
bot-seat-thinking = Ich überlege noch.
bot-seat-stuck = { $name } kommt nicht weiter und versucht es noch einmal.
bot-seat-stuck-because = { $name } kommt nicht weiter und versucht es noch einmal. { $cause }
online-deleted = Dieser Tisch wurde gelöscht.
online-full = Ein Tisch erlaubt { $count } Verbindungen.
online-sequel = { $name } hat aus dieser Partie einen neuen Tisch eröffnet, mit einem Platz für dich.
online-together-too-soon = Freunde können mitkommen, sobald diese Partie vorbei ist.
online-several-sources = Gib nur eines von setup, position, file, deal und guided an.
online-too-many-seats = seats: Die Partie hat { $count }, nicht { $given }.
online-no-such-move = move: Die Partie hatte erst { $count } Schritte.
push-title =
    { $reason ->
        [draw] Du musst Karten ziehen
        [discard] Du musst abwerfen
        [choice] Du hast die Wahl
        [pause] Der Tisch pausiert für dich
        [request] Deine Antwort ist gefragt
        [stand-in] Ein Bot hat deinen Zug gespielt
       *[turn] Du bist am Zug
    }
push-body = In deiner Partie mit { $names }.
push-reminder = Erinnerung: { $title }
push-body-reminder =
    { $hurried ->
        [yes] Deine Partie mit { $names } geht ohne dich weiter, wenn du nicht kommst.
       *[no] Deine Partie mit { $names } wartet noch auf dich.
    }
push-unknown-service = An den Push-Dienst dieses Browsers sendet dieser Server nicht.
push-needs-a-game = Benachrichtigungen gibt es nur, wenn du eine laufende Partie hast.
hosting-interpreted = Die Engine läuft ohne ihren kompilierten Teil, deshalb sind Bots und Tipps etwa 50-mal langsamer. Installiere einen C-Compiler und danach Four Cures erneut, um das zu beheben.
hosting-fault = Im Server ist ein Fehler aufgetreten. Einzelheiten stehen in seinem Log.
hosting-no-such-address = Unter dieser Adresse gibt es nichts.
hosting-no-key = Der Server erkennt dich nicht. Erlaube im Browser Cookies für diese Seite und lade sie neu. Sende aus einem Programm einen Schlüssel mit 22 bis 128 Zeichen als Bearer-Token.
hosting-unknown-name = Der Server kennt sich nicht unter diesem Namen. Starte ihn mit --public-url.
hosting-other-site = Andere Websites dürfen diesen Server nicht nutzen.
hosting-too-large = Das ist zu groß. Eine Datei darf höchstens 1 MB haben.
hosting-asking-too-quickly = Von deiner Adresse kommen zu viele Anfragen. Warte einen Moment.
hosting-sending-too-quickly = Du sendest zu schnell. Warte einen Moment.
hosting-too-many-connections = Deine Adresse hat zu viele offene Verbindungen.
hosting-queue-full = Der Server hat gerade zu viel zu rechnen. Versuche es gleich noch einmal.
hosting-worker-died = Ein Rechenprozess des Servers ist abgestürzt. Versuche es noch einmal.
hosting-too-many-games =
    { $count ->
        [one] Du hast eine offene Partie. Lösche oder beende sie.
       *[other] Du hast { $count } offene Partien. Lösche oder beende eine.
    }
hosting-too-many-new-tables = Zu viele neue Tische von deiner Adresse. Warte eine Minute.
hosting-save-withheld = Das würde die verdeckten Karten zeigen. Du bekommst es, sobald die Partie vorbei ist.
hosting-deal-not-kept = Diese Verteilung kennt der Server nicht. Vielleicht ist der Link abgeschnitten oder stammt von einem anderen Server.
hosting-deal-damaged = Der Link dieser Verteilung ist beschädigt. Vielleicht wurde er abgeschnitten.
hosting-game-over = Die Partie ist vorbei, es gibt also nichts zu beraten.
hosting-review-not-ready = Die Analyse gibt es, sobald die Partie vorbei ist.
hosting-still-thinking = Der Server denkt noch über deine letzten Fragen nach.
storage-no-such-table = Diesen Tisch gibt es nicht. Vielleicht wurde er gelöscht.
storage-damaged = Diese Partie ist in der Datenbank des Servers beschädigt. Andere Partien sind nicht betroffen.
storage-not-read =
    { $cause ->
        [locked] Ein anderes Programm hat die Datenbank des Servers gesperrt
        [full] Der Datenträger des Servers ist voll
        [disk] Der Datenträger des Servers ist voll oder defekt
       *[other] Die Datenbank des Servers hat versagt
    }, deshalb ließ sich das nicht lesen.
storage-not-saved =
    { $cause ->
        [locked] Ein anderes Programm hat die Datenbank des Servers gesperrt
        [full] Der Datenträger des Servers ist voll
        [disk] Der Datenträger des Servers ist voll oder defekt
        [read-only] Die Datenbank des Servers ist schreibgeschützt
       *[other] Die Datenbank des Servers hat versagt
    }, deshalb wurde das nicht gespeichert. Nichts hat sich geändert.
storage-reopened = Die gespeicherten Schritte führen nicht mehr zur gespeicherten Stellung, wohl weil eine Regel korrigiert wurde. Die Partie geht von dieser Stellung aus weiter, und die früheren Schritte bleiben zum Nachlesen erhalten.
workshop-copy-of = { $name } (Kopie)
workshop-builds-on = { $names }
workshop-too-few-cities =
    Ein Heilmittel kostet { $cards } Karten, aber { $color ->
        [blue] Blau
        [yellow] Gelb
        [black] Schwarz
        [red] Rot
        [green] Grün
       *[orange] Orange
    } hat nur { $count ->
        [one] eine Stadt
       *[other] { $count } Städte
    }.
workshop-usual-roles = Beliebige Standardrolle
    .game = das Spiel mit Standardrollen
workshop-game-with = Das Spiel mit der Rolle { $role }
workshop-verdict =
    .early = Es ist noch zu früh für ein Urteil.
    .blind = Diese Partien erlauben kein Urteil.
    .open = Noch zeigt sich kein klarer Unterschied.
    .alike = { $name } ist etwa so schwer wie { $other }.
    .alike-role = { $name } ist etwa so stark wie die Standardrollen.
    .easier =
        { $size ->
            [maybe] { $name } scheint leichter als { $other }, aber das kann Zufall sein.
            [little] { $name } ist etwas leichter als { $other }.
            [far] { $name } ist viel leichter als { $other }.
           *[plain] { $name } ist leichter als { $other }.
        }
    .harder =
        { $size ->
            [maybe] { $name } scheint schwerer als { $other }, aber das kann Zufall sein.
            [little] { $name } ist etwas schwerer als { $other }.
            [far] { $name } ist viel schwerer als { $other }.
           *[plain] { $name } ist schwerer als { $other }.
        }
    .stronger =
        { $size ->
            [maybe] { $name } scheint stärker als die Standardrollen, aber das kann Zufall sein.
            [little] { $name } ist etwas stärker als die Standardrollen.
            [far] { $name } ist viel stärker als die Standardrollen.
           *[plain] { $name } ist stärker als die Standardrollen.
        }
    .weaker =
        { $size ->
            [maybe] { $name } scheint schwächer als die Standardrollen, aber das kann Zufall sein.
            [little] { $name } ist etwas schwächer als die Standardrollen.
            [far] { $name } ist viel schwächer als die Standardrollen.
           *[plain] { $name } ist schwächer als die Standardrollen.
        }
    .figures =
        { $sure ->
            [yes] Der Anteil gewonnener Partien weicht um { $gap } Punkte ab.
           *[no] Der Anteil gewonnener Partien weicht um { $gap } Punkte ab. Mehr Partien grenzen das ein.
        }
workshop-swept =
    { $way ->
        [easier] „{ $dial }“ von { $low } auf { $high } zu erhöhen, macht das Spiel leichter.
        [harder] „{ $dial }“ von { $low } auf { $high } zu erhöhen, macht das Spiel schwerer.
       *[open] „{ $dial }“ von { $low } auf { $high } zu erhöhen, zeigt noch keinen klaren Unterschied.
    }
    .epidemics = Epidemien
workshop-sweep-needs-range = Eine Messreihe läuft von einer kleinen Zahl zu einer größeren.
workshop-too-slow = Für dieses Paket braucht der Server zu lange. Versuche es stattdessen auf der Kommandozeile.
workshop-still-measuring = Bei dir laufen schon { $count } Messungen. Stoppe eine oder warte, bis sie fertig ist.
workshop-measurement-gone = Der Server hat diese Messung nicht mehr. Starte eine neue.
workshop-shelf-full = Dieser Server hat keinen Platz für weitere geteilte Pakete. Verschicke stattdessen die Datei.
workshop-sharing-too-quickly = Du hast gerade viele Pakete geteilt. Warte ein paar Minuten oder verschicke stattdessen die Datei.
workshop-no-such-pack = Unter diesem Link gibt es kein Paket. Vielleicht ist er vertippt, oder niemand hat ihn in den letzten { $days } Tagen geöffnet.

## The page

app-name = Four Cures
app-cannot-start = Four Cures kann nicht starten
app-no-such-page = Seite nicht gefunden
    .advice = Prüfe die Adresse oder lass dir den Link noch einmal schicken.
app-not-loaded = Diese Seite wurde nicht geladen
    .advice = Die Verbindung ist abgerissen, oder der Server wurde aktualisiert. Lade die Seite neu.
app-server-unreachable = Der Server ist nicht erreichbar. Läuft er noch?
app-server-status = Der Server hat mit { $status } geantwortet.
language-name = Deutsch
language-switch = Sprache
language-origin = Spanisch, Deutsch und Französisch hat ein KI-Modell übersetzt.
ui-product = Four Cures
ui-window-title = { $title } · Four Cures
ui-home = Four Cures: Startseite
ui-go-home = Zur Startseite
ui-close = Schließen
ui-hidden-card = Eine verdeckte Karte
ui-die = Ein Spielwürfel zeigt { $value }
connection-no-table = Diesen Tisch gibt es nicht.
connection-dropped = Die Verbindung ist abgerissen, vielleicht ist das also nicht angekommen.
connection-overtaken = Die Partie ging weiter, während du getrennt warst, deshalb wurde dein Schritt nicht gespielt. Sieh noch einmal hin.
start-pitch = Vier Seuchen greifen um sich, und euer Team gewinnt oder verliert gemeinsam. Spiele allein, mit Freunden oder mit einem Bot.
start-play = Jetzt spielen
start-friends = Mit Freunden spielen
start-set-up = Partie einrichten
start-learn = Spielend lernen
start-open = Spielstand oder Stellung öffnen
start-link = Link öffnen
    .field = Einladung oder persönlichen Link einfügen
    .open = Öffnen
    .unknown = Das ist kein Link zu einem Tisch.
start-rules = Regeln
start-advice = Rat fürs Brettspiel
start-trademark = Ein inoffizielles Fanprojekt. Pandemic ist eine Marke ihres Inhabers, der hieran nicht beteiligt ist.
start-notice-read = Hinweis ausblenden
start-file-too-large = { $name } ist größer als 1 MB, also weder Spielstand noch Stellung.
start-file-empty = { $name } ist leer.
start-waiting = Wartet auf dich
start-resume = Fortsetzen
start-finished = Beendet
start-game-packs = { $rules } mit { $packs }
start-game = { $rules } · { $difficulty }
    .damaged = Eine beschädigte Partie
start-standing =
    .won = Gewonnen
    .lost = Verloren
    .your-turn = Du bist dran
    .seat-lost = Dein Platz wurde vergeben
    .open-seat = Ein Platz ist frei
start-teammate = { $name }, { $role }
start-played = { $date }, { $time }
start-progress =
    { $when } · { $moves ->
        [one] { $moves } Schritt
       *[other] { $moves } Schritte
    } · { $cures } Heilmittel · { $outbreaks ->
        [one] { $outbreaks } Ausbruch
       *[other] { $outbreaks } Ausbrüche
    }
    .damaged = { $when } · Lässt sich nicht öffnen
start-remove = Entfernen
    .named = { $name } entfernen
    .question = Diese Partie entfernen?
    .text = Du gibst deine Plätze auf. Sitzt sonst niemand am Tisch, wird die Partie endgültig gelöscht.
    .damaged = Sie verschwindet aus deiner Liste. Was von ihr übrig ist, bleibt in der Datenbank des Servers.
    .confirm = Entfernen
setup-title = Partie einrichten
    .tab = Neue Partie · Four Cures
setup-back = Zurück zur Startseite
setup-ruleset = Regelwerk
setup-players = Spieler
setup-difficulty = Schwierigkeit
    .epidemics =
        Schwierigkeit: { $count ->
            [one] { $count } Epidemie
           *[other] { $count } Epidemien
        }
setup-start = Partie starten
setup-deal = Eine geteilte Verteilung
    .text = { $rules }, { $difficulty }: dieselben Karten in derselben Reihenfolge wie in der ursprünglichen Partie.
    .number = { $value } statt { $usual }.
setup-seat-name = Name von Spieler { $number }
    .placeholder =
        { $player ->
            [you] Spieler { $number }
            [open] Spieler { $number }
           *[bot] Bot { $number }
        }
setup-seat-player = Wer auf Platz { $number } spielt
    .you = An diesem Gerät
    .open = Freund per Link
    .strong = Starker Bot
    .quick = Schneller Bot
    .random = Zufallsbot
setup-seat-role = Rolle von Spieler { $number }
    .random = Zufallsrolle
setup-challenges = Herausforderungen und Varianten
setup-house-rules = Hausregeln
    .on = { $count } aktiv
setup-preset = Vorgabe „{ $name }“
setup-numbers = Zahlen, Seed und Zurücknehmen
    .changed = { $count } geändert
setup-epidemics = Epidemien
setup-seed = Seed
    .placeholder = Zufällig
setup-deep-undo = Zurücknehmen trotz gesehener Karten
    .text = Wird es genutzt, steht das im Ergebnis.
setup-out-of-range = „{ $name }“ muss eine ganze Zahl von { $min } bis { $max } sein.
setup-seed-not-digits = „Seed“ nimmt nur Ziffern. Lass das Feld leer, um zufällig auszuteilen.
setup-seed-too-large = „Seed“ ist zu groß. Jede Zahl mit bis zu 19 Ziffern geht.
setup-packs = Pakete
setup-pack-needs = Spielbar mit: { $rules }.
setup-pack-file = Paketdatei hinzufügen
    .about = Oder lege eine hier ab. Freunde bekommen sie mit der Einladung.
    .reading = Datei wird gelesen…
setup-pack-forget = { $name } entfernen
setup-pack-problems =
    { $name } hat { $count ->
        [one] ein Problem
       *[other] { $count } Probleme
    }
    .line = Zeile { $line }
    .dismiss = Probleme ausblenden
setup-dials = Die Zahlen des Pakets

## The table

table-opening = Der Tisch wird aufgebaut…
table-cannot-open = Dieser Tisch lässt sich nicht öffnen
table-reconnecting = Verbinde neu…
table-not-now = Das geht gerade nicht.
table-quote = „{ $text }“
table-dock = Du bist dran
table-prompt =
    .actions = Wähle eine helle Stadt, Aktion oder Karte
    .route = Wie nach { $city }?
    .pause = Vorher ist ein Ereignis von { $names } möglich. Dann: { $next }
    .waiting = Warten auf { $names }
    .bots-paused = Die Bots pausieren
    .hand-over = Gib das Gerät an { $name }
table-actions-left =
    { $count ->
        [one] Noch 1 Aktion
       *[other] Noch { $count } Aktionen
    }
table-back = Zurück
table-skip = Auslassen
table-see-result = Zum Ergebnis
table-step = Schritt
    .title = Einen Schritt weiter, dann wieder anhalten
table-run-on = Ablaufen
    .title = Den Rest dieses Zuges ablaufen lassen
table-i-am = Ich bin { $name }
table-pause-bots = Bots anhalten
table-resume-bots = Bots starten
table-actions = Aktionen
table-travel = Reisen
    .title = Reisen: Wähle, wie
table-events = Ereignisse
    .title = Ein Ereignis spielen
table-owned-control = { $control }, für { $name }
table-pawn = Die Figur, die zieht
    .move = Figur { $number } von { $name } bewegen
    .hint = Diese Figur bewegen
table-hand = Hand von { $name }
table-turning =
    .draw = Zieht
    .flip = Infiziert
    .dice = Würfelt
table-card = { $name }: { $text }
table-card-off = { $name }: { $text } { $why }
table-card-unused = Keine Aktion kann die Karte { $name } gerade nutzen.
table-in-city = In { $city }
table-barred = { $city } ist nicht erreichbar. { $why }
table-out-of-reach = { $city } ist in diesem Zug nicht erreichbar.
table-route-actions =
    { $count ->
        [one] 1 Aktion
       *[other] { $count } Aktionen
    }
table-route-spends =
    { $spent ->
        [0] Karten behalten
       *[other] { $cards } ausgeben
    }
table-route-cost =
    { $actions ->
        [one] 1 Aktion
       *[other] { $actions } Aktionen
    }, { $spent ->
        [0] keine Karte
       *[other] kostet { $cards }
    }
table-ask =
    { $kind ->
        [city]
            { $name ->
                [from] Wähle die Stadt, aus der es kommt
                [to] Wähle das Ziel
                [then] Wähle eine weitere Stadt oder höre hier auf
               *[any] Wähle eine Stadt auf dem Spielplan
            }
        [seat]
            { $name ->
                [pawn] Wähle eine Figur
                [passenger] Jemanden mitnehmen?
                [sender] Wähle, wer gibt
                [receiver] Wähle, wer empfängt
                [other] Wähle den anderen Spieler
               *[any] Wähle einen Spieler
            }
        [card]
            { $name ->
                [discarded] Wähle eine Karte vom Ablagestapel
               *[any] Wähle eine Karte
            }
        [region] Wähle eine Region auf dem Spielplan
        [link] Wähle eine Verbindung auf dem Spielplan
        [cards] Markiere die Karten dafür
        [color] Wähle eine Seuche
        [number] Wähle eine Zahl
        [role] Wähle eine Rolle
        [event] Wähle ein Ereignis
        [verb] Wähle einen Schritt
       *[any] Triff eine Wahl
    }
table-answered = Bisher: { $answers }
table-ask-first-side = Wähle einen der beiden Spieler
table-ask-side-card = Wähle die Karte, die { $name } gibt
table-ask-confirm = Ausführen?
table-ask-rescue = Spielen oder abwerfen?
table-play-event = { $card } spielen
table-marked = { $count } markiert
    .use =
        { $count ->
            [one] 1 Karte nutzen
           *[other] { $count } Karten nutzen
        }
table-list = Oder aus einer Liste
    .placeholder = Oder aus einer Liste…
    .choose = Wählen
table-banner =
    .epidemic = Epidemie
    .intensify = Verschärfung
    .outbreak = Ausbruch
    .overrun = Überlastet
    .cure = Durchbruch
    .eradicated = Ausgerottet
    .strain = Virulenter Stamm
table-recap =
    .draw = Gezogen
    .flip = Infiziert
    .dice = Gewürfelt: { $dice }
table-lasting = Dauereffekte
    .count = { $count } Dauereffekte
table-epidemic-odds = Epidemie beim nächsten Ziehen: { $chance }
    .title = Die Schichten des Infektionsstapels ansehen
table-foreseen =
    .infection-cards = Oberste Infektionskarten: { $cards }
    .player-cards = Oberste Spielerkarten: { $cards }
table-tools = Werkzeuge
table-undo = Zurück
    .title = Zurücknehmen (U)
table-hint = Tipp
    .title = Die besten Pläne für diesen Zug (H)
    .not-now = Einen Tipp gibt es, wenn das Spiel auf dich wartet.
    .heading = Pläne für diesen Zug
    .close = Tipp schließen
    .clear = Den Plan ausblenden
    .thinking = Ich denke nach…
    .nothing = Gerade gibt es nichts zu entscheiden.
    .outdated = Stand vor dem letzten Schritt.
    .again = Neu fragen
table-odds = Risiko
    .title = Das Risiko jeder Stadt (O)
table-rules = Regeln
    .title = Regeln (?)
table-menu = Menü
    .heading = Dieser Tisch
    .seats = Plätze und Teilen
    .save = Spielstand herunterladen
    .no-save = Ein Spielstand zeigt die verdeckten Karten. Sitzen andere am Tisch, gibt es ihn daher erst nach der Partie.
    .replay = Wiederholung
    .home = Startseite
    .animation = Animation
    .wait = Anhalten, wenn ich ein Ereignis spielen könnte
    .pace = Tempo der Bots
    .deep-undo = Zurücknehmen trotz gesehener Karten erlauben (steht im Ergebnis)
    .consent = Nachfragen, bevor fremde Figuren oder Karten bewegt werden
table-speed =
    .off = Aus
    .slow = Langsam
    .normal = Normal
    .fast = Schnell
    .instant = Sofort
table-rewind = Trotzdem zurücknehmen?
    .warning = Seit diesem Schritt hast du Karten oder Würfe gesehen. Im Ergebnis wird stehen, dass diese Partie zurückgespult wurde.
    .confirm = Zurücknehmen
table-team = Team
table-teammate =
    .bot = Bot
    .away = Weg
    .cards = { $count } von höchstens { $limit } Karten
    .hidden =
        { $count ->
            [one] 1 verdeckte Karte
           *[other] { $count } verdeckte Karten
        }
    .look = Zeigen
    .hide = Verdecken
table-log = Verlauf
    .earlier = Nach früheren Regeln gespielt: { $moves }.
    .set-up = Der Aufbau
    .position = Die Partie beginnt mit einer Stellung.
table-chat = Chat
    .unread = Neue Nachrichten
table-player-cards = Spielerkarten
    .deck =
        Der Stapel hat { $cards ->
            [one] 1 Karte
           *[other] { $cards } Karten
        }: Das reicht noch für { $turns ->
            [one] 1 Zug
           *[other] { $turns } Züge
        }.
    .epidemics =
        { $drawn } von { $count ->
            [one] 1 Epidemie
           *[other] { $count } Epidemien
        } gezogen.
table-infection-cards = Infektionskarten
    .rate = Pro Zug werden { $rate } aufgedeckt. Mit den Epidemien durchläuft die Quote die Werte { $track }.
    .deck =
        Der Stapel hat { $cards ->
            [one] 1 Karte
           *[other] { $cards } Karten
        }.
table-pile =
    .order = Der Stapel, von oben
    .cards =
        { $count ->
            [one] 1 Karte
           *[other] { $count } Karten
        }
    .epidemics =
        { $count ->
            [0] sicher
            [one] 1 Epidemie
           *[other] { $count } Epidemien
        }
    .top = Liegt sicher oben
    .discard = Ablagestapel, neueste zuerst ({ $count })
    .removed = Aus dem Spiel
    .unseen = Noch nicht gesehen
    .empty = Leer
table-layer =
    .only =
        { $count ->
            [one] Im Stapel
           *[other] Im Stapel: diese { $count }, in beliebiger Reihenfolge
        }
    .top =
        { $count ->
            [one] Oben im Stapel
           *[other] Oben im Stapel: diese { $count }, in beliebiger Reihenfolge
        }
    .lower =
        { $count ->
            [one] Dann
           *[other] Dann: diese { $count }, in beliebiger Reihenfolge
        }
table-end = Das Ergebnis
    .title =
        { $result ->
            [won] Ihr habt gewonnen
            [lost-outbreaks] Zu viele Ausbrüche
            [lost-cubes] Zu weit verbreitet
            [lost-cards] Die Zeit ist um
            [lost-by-rule] Ihr habt verloren
           *[other] Die Partie ist vorbei
        }
    .seed = Seed { $seed }
    .disease =
        { $disease }: { $cured ->
            [yes] geheilt
           *[no] nicht geheilt
        }
    .turns = Züge
    .outbreaks = Ausbrüche
    .epidemics = Epidemien
    .cards = Restkarten
    .new = Neue Partie
    .review = Woran lag es?
    .retry = Gleiche Karten
    .save = Speichern
table-key-tab = Alles erreichen und drücken
    .keys = Tab, Enter
table-key-map = Zum Spielplan, wo Pfeiltasten oder ein Anfangsbuchstabe von Stadt zu Stadt führen
    .keys = M
table-key-digits = Die Aktion mit dieser Nummer drücken, von links gezählt
    .keys = 1 bis 9
table-key-space = Karten ziehen, weitermachen oder eine Animation überspringen
    .keys = Leertaste
table-key-escape = Eine Stufe zurück oder eine Animation überspringen
    .keys = Esc
table-key-undo = Zurücknehmen
    .keys = U oder Strg+Z
table-key-hint = Tipp
    .keys = H
table-key-odds = Risiko
    .keys = O
table-key-rules = Regeln
    .keys = ?
table-key-ping = Den anderen die Stadt unter dem Zeiger oder im Fokus zeigen
    .keys = !
map-name = Spielplan: { $board }
map-keys = Pfeile oder Anfangsbuchstabe: nächster Ort · Enter: wählen · Esc: verlassen · + − 0: Zoom · Umschalt und Pfeile: verschieben
map-show-all = Ganzen Spielplan zeigen
    .title = Ganzen Spielplan zeigen (0)
map-zoom-out = Verkleinern
    .title = Verkleinern (−)
map-zoom-in = Vergrößern
    .title = Vergrößern (+)
map-color =
    { $color ->
        [blue] Blau
        [yellow] Gelb
        [black] Schwarz
        [red] Rot
        [green] Grün
        [orange] Orange
       *[purple] Lila
    }
map-cubes = { $count } Würfel { $disease }
map-pieces =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
map-piece-of-color = { $name } für { $disease }
map-port = Hafen
map-player = Spieler { $number }
map-pawn = Figur von { $player }
map-pawn-in = In { $city }
map-pawn-here = { $player } ist hier
map-region = Region um { $cities }
map-link = Verbindung von { $a } nach { $b }
map-can-be-picked = Wählbar
map-infection-chance = { $chance } Infektionsrisiko
map-outbreak-chance = { $chance } Ausbruchsrisiko
map-outbreak = Ausbruch
map-overrun = Überlastet
map-stopped = Gestoppt
map-pacific = Pazifischer Ozean
map-atlantic = Atlantischer Ozean
map-indian = Indischer Ozean
map-iberia-atlantic = Océano Atlántico
map-iberia-mediterranean = Mar Mediterráneo
map-iberia-france = Francia
map-iberia-title = Península Ibérica
map-north = N
trackers-name = Anzeigen
trackers-home = Startseite
trackers-disease =
    { $disease }: { $progress ->
        [eradicated] ausgerottet
        [incurable] unheilbar
        [found]
            { $verb ->
                [research] erforscht
               *[cure] geheilt
            }
       *[open]
            { $verb ->
                [research] nicht erforscht
               *[cure] nicht geheilt
            }
    }, noch { $cubes } Würfel im Vorrat.
    .marked = { $disease } ({ $pieces })
    .found =
        { $progress ->
            [eradicated] Ausgerottet
           *[found]
                { $verb ->
                    [research] Erforscht
                   *[cure] Geheilt
                }
        }
trackers-difficulty =
    { $count ->
        [one] 1 Epidemie
       *[other] { $count } Epidemien
    }
trackers-outbreaks = Ausbrüche
trackers-rate = Infektionsquote
trackers-turns-left = Restzüge
trackers-epidemics = { $drawn }/{ $total } Epidemien
trackers-discarded = { $count } abgelegt
trackers-last-discard = Zuletzt abgelegt: { $card }
trackers-team = Team
trackers-mark = { $piece }: { $disease }
trackers-track = { $name }: { $count }
    .limited = { $name }: { $count } von { $most }
trackers-supply = { $name }: noch { $count }
rules-part = Teil
rules-ruleset = Regelwerk
rules-basics = Ablauf
rules-roles = Rollen
rules-cards = Karten
rules-options = Optionen
rules-keys = Tasten
rules-at-this-table = An diesem Tisch
rules-all-options = Herausforderungen und Hausregeln
rules-keyboard = Die Tastatur
rules-events = Ereignisse
rules-threats = Gefahren
rules-in-play = In dieser Partie
plans-list = Pläne
plans-reasons = Gründe
plans-chance-caption = auf Sieg
plans-city = Teil des Plans

## The guided game

guide-card = Anleitung
    .progress = Geschaffte Lektionen
    .next = Weiter
    .previous = Die letzte Seite noch einmal lesen
    .hide = Anleitung ausblenden
    .return = Zurück zur Lektion
guide-strayed = Die Anleitung hatte etwas anderes vor. Spiele weiter, wie du magst, mit „Tipp“ als Hilfe, oder lass sie deine Schritte zurücknehmen.
    .title = Dein eigener Weg
guide-goal = Du übernimmst ein Zweierteam auf halbem Weg: Gelb und Schwarz sind geheilt. Entdecke die Heilmittel gegen Blau und Rot, und du gewinnst.
    .title = Heile alle vier Seuchen
guide-actions = Der Sanitäter, Figur 1, beginnt. Einer Linie zu folgen kostet eine Aktion. Würfel stehen für Seuchen, und Chicago hat drei.
    .title = Vier Aktionen pro Zug
    .task = Wähle Chicago auf dem Spielplan.
guide-treat = Behandeln entfernt einen Würfel aus deiner Stadt. Jede Rolle hat eine Fähigkeit, und der Sanitäter entfernt gleich alle.
    .title = Behandle die Kranken
    .task = Drücke „Behandeln“.
guide-cards = Ein Heilmittel kostet fünf Karten einer Farbe. Die Wissenschaftlerin braucht nur vier und hat drei blaue. Die vierte hat der Sanitäter.
    .title = Heilmittel kosten Karten
    .task = Kehre nach Atlanta zurück.
guide-share = Zwei Spieler in derselben Stadt dürfen einander die Karte dieser Stadt geben, aber keine andere.
    .title = Teile dein Wissen
    .task = Drücke „Geben“, um Atlanta zu übergeben.
guide-draw = Nach deinen Aktionen ziehst du. Auf die Hand passen höchstens sieben Karten. Der Stapel ist auch deine Uhr: Geht er aus, verlierst du.
    .title = Ziehe zwei Karten
    .task = Ziehe die Karten.
guide-infect = Zwei Infektionskarten bringen ihrer Stadt je einen Würfel. Vorher hält der Tisch an, weil du ein Ereignis gezogen hast. Heb es dir auf.
    .title = Dann breiten sich die Seuchen aus
    .task = Drücke „Ablaufen“.
guide-cure = Die Wissenschaftlerin hat vier blaue Karten. Heilmittel entdeckt man in einem Forschungslabor, und Atlanta hat eines.
    .title = Dein erstes Heilmittel
    .task = Drücke „Heilen“ und bestätige.
guide-trip = Ein Klick genügt für eine ganze Reise. Mit der Karte Tokio wärst du sofort dort, aber du brauchst sie für das rote Heilmittel.
    .title = Nur noch Rot
    .task = Wähle Tokio und behalte deine Karten.
guide-deck = Der Wissenschaftlerin fehlt eine rote Karte. Aber im selben Stapel stecken auch die Epidemien.
    .title = Nicht jede Karte ist ein Geschenk
    .task = Ziehe die Karten.
guide-epidemic = Eine neue Stadt, Jakarta, hat drei Würfel bekommen. Die Infektionsquote ist vorgerückt: Später trifft es pro Zug mehr Städte.
    .title = Eine Epidemie
guide-intensify = Jetzt kommen die benutzten Infektionskarten gemischt wieder obenauf. Schon getroffene Städte sind als Nächstes dran, achte also auf die mit drei Würfeln.
    .title = Wieder dieselben Städte
    .task = Drücke „Ablaufen“.
guide-outbreak = Paris hatte keinen Platz für einen vierten Würfel, also bekam jede Nachbarstadt einen. Beim achten Ausbruch verlierst du, ebenso wenn die Würfel einer Farbe ausgehen.
    .title = Ein Ausbruch
guide-events = Sie kosten keine Aktion und gehen auch in fremden Zügen. Die Wissenschaftlerin hat jetzt vier rote Karten, ihr fehlt nur ein Labor.
    .title = Ereignisse sind kostenlos
    .task = Drücke die Karte „Staatszuschuss“, dann Tokio.
guide-fly = Gib die Karte einer Stadt aus, um dorthin zu fliegen, oder die Karte deiner Stadt für ein beliebiges Ziel. Die letzten gelben Würfel liegen in Lima.
    .title = Fliegen
    .task = Wähle Lima und gib die Karte dafür aus.
guide-eradicate = Der Sanitäter räumt eine geheilte Seuche schon bei der Ankunft ab. Ist ihr letzter Würfel weg, kehrt sie nie zurück. Das hilft, aber nötig ist nur das Heilmittel.
    .title = Gelb ist ausgerottet
    .task = Reise weiter nach Bogotá.
guide-build = Ohne Ereignis kostet ein Forschungslabor eine Aktion und die Karte der Stadt, in der du stehst.
    .title = Baue ein Labor
    .task = Drücke „Bauen“ und bestätige.
guide-shuttle = Von jedem Labor zu jedem anderen kostet es eine Aktion und keine Karte.
    .title = Labore sind verbunden
    .task = Wähle Tokio.
guide-rhythm = Vier Aktionen, zwei Karten, dann die Infektion. In deinen eigenen Partien schlägt „Tipp“ einen Zug vor, „Risiko“ zeigt die Gefahren, und „Zurück“ behebt ein Versehen.
    .title = Du kennst den Rhythmus
    .task = Ziehe die Karten.
guide-win = Die Wissenschaftlerin steht mit vier roten Karten bei einem Labor. Würfel, die noch auf dem Spielplan liegen, spielen keine Rolle.
    .title = Hol den Sieg
    .task = Entdecke das letzte Heilmittel.

## The replay and the review

replay-title = Wiederholung
replay-loading = Die Partie wird zurückgespult
replay-missing = Es gibt keine Wiederholung
replay-back =
    { $awaited ->
        [yes] Der Tisch wartet auf dich
       *[no] Zurück zum Tisch
    }
replay-retry = Gleiche Karten
replay-share = Verteilung teilen
    .title = Diese Verteilung teilen
    .making = Der Link wird erstellt.
    .about = Wer diesen Link öffnet, bekommt an einem eigenen Tisch dieselben Rollen, Hände und Stapel.
    .link = Link zur Verteilung
replay-deal-hidden = Die Verteilung bleibt verdeckt, bis diese Partie vorbei ist.
replay-play-from-here = Ab hier spielen
replay-dealt-afresh = Andere spielen diese Partie noch. Spielst du ab hier, werden die verdeckten Karten deshalb neu verteilt.
replay-who-plays = Wer spielt?
    .about = Der neue Tisch kann dieselben Plätze haben, mit einer Einladung für { $names }. Oder du spielst diese Plätze selbst.
    .together = Dasselbe Team
    .alone = Allein
replay-panel = Ansicht
    .game = Partie
    .review = Analyse
replay-pile =
    { $deck ->
        [player] Spielerkarten
       *[infection] Infektionskarten
    }
replay-hands = Hände
    .empty = Keine Karten
    .hidden =
        { $count ->
            [one] 1 verdeckte Karte
           *[other] { $count } verdeckte Karten
        }
replay-in-force = In Kraft: { $name }
replay-timeline = Zeitleiste
    .slider = Schritt
    .where = Zug { $turn } · Schritt { $move } von { $last }
    .back-turn = Einen Zug zurück
    .back-move = Einen Schritt zurück
    .play = Abspielen
    .pause = Pause
    .forward-move = Einen Schritt vor
    .forward-turn = Einen Zug vor
replay-review-too-soon = Die Analyse gibt es, wenn die Partie vorbei ist.
replay-review-again = Erneut versuchen
replay-review-thinking = Jeder Zug wird durchgesehen. Das dauert ein paar Sekunden.
replay-review-empty = Diese Partie hat keine Schritte zum Auswerten.
replay-graph = Die Siegchance ging von { $first } auf { $last }.
    .chance = Siegchance
    .luck = Glück
    .decision = Entscheidungen
    .mistake = Teure Entscheidung { $rank }
replay-verdict-sound =
    { $cards ->
        [kind] Die Karten meinten es gut, und das Team hat sie gut genutzt.
        [unkind] Das Team hat wenig verschenkt, aber die Karten meinten es schlecht.
       *[even] Glück und Pech hielten sich die Waage, und das Team hat wenig verschenkt.
    }
replay-verdict-costly =
    { $cards ->
        [kind] Die Karten meinten es gut, aber es gab bessere Züge.
        [unkind] Die Karten meinten es schlecht, und es gab bessere Züge.
       *[even] Glück und Pech hielten sich die Waage, und es gab bessere Züge.
    }
replay-chance-at-start = Chance zu Beginn
replay-sound-decisions = Gute Entscheidungen
    .count = { $sound } von { $all }
replay-figures-about = Die Siegchance ist eine Schätzung des Bots. Eine Entscheidung ist gut, wenn der Bot nichts deutlich Besseres sah.
replay-swing = { $before } → { $after }
replay-luck = Die Karten
    .best = Größtes Glück, Zug { $turn }
    .worst = Größtes Pech, Zug { $turn }
replay-mistakes = Teuerste Entscheidungen
    .none = Der Bot hat keinen Zug gefunden, den er viel besser gespielt hätte.
replay-mistake = { $name }, Zug { $turn }
    .better = Besser: { $plan }
    .played = Gespielt
    .instead = Besser, mit { $chance } Siegchance
    .replay = Ab dort ansehen

## A cardboard game on the page

cardboard-start = Ein Brettspiel begleiten
cardboard-set-up = Ein Brettspiel
    .lead = Baue dein Spiel auf und gib hier an, was ihr spielt. Danach trägst du die ausgeteilten Karten ein.
    .tracker = Nur den Infektionsstapel verfolgen
    .editor = In eine laufende Partie einsteigen
    .role = Rolle: gleich eingeben
    .begin = Verteilung eingeben
cardboard-search = Karte suchen
    .nothing = Keine Karte heißt so.
    .move = Schritt suchen
cardboard-list = Kartenliste
    .fold = Spielplan zeigen
cardboard-entered = Eingetragen: { $entry }
cardboard-event-first = Erst Ereignis
cardboard-placements = Auf deinem Spielplan
    .done = Erledigt
cardboard-hint-later = Gib zuerst die Karte ein. Dann gibt es einen Tipp.
cardboard-take-plan = Machen wir
cardboard-correct = Eintrag korrigieren
    .lead = Tippe auf den falschen Eintrag. Was folgte, bleibt, soweit es noch stimmt.
    .nothing = Es ist noch nichts eingetragen.
    .done = Korrigiert. Alles Folgende stimmt weiterhin.
cardboard-how =
    .replace = Ersetzen
    .insert = Davor einfügen
    .take-out = Eintrag streichen
cardboard-resume = Spätere Einträge ab „{ $entry }“ zurückholen
    .forget = Zurückgestellte Einträge verwerfen
cardboard-adjust = Stellung anpassen
cardboard-carry-on = Am Brett begleiten
tracker-title = Infektionsstapel
tracker-clear = Neue Partie
    .warning = Das verwirft alle Karten, die du eingetragen hast.
    .confirm = Neu beginnen
tracker-enter = Was kam
tracker-set-up =
    Aufbau: Welche Stadt erhält { $count ->
        [one] einen
       *[other] { $count }
    } Würfel?
tracker-turning =
    .flip = Infektion
    .epidemic = Epidemie
    .remove = Raus
    .forecast = Prognose
tracker-ask =
    .flip = Welche Karte kam von oben?
    .epidemic = Welche Karte lag ganz unten?
    .remove = Welche abgelegte Karte kommt aus dem Spiel?
    .forecast = Tippe die Karten in ihrer neuen Reihenfolge an, die oberste zuerst.
tracker-forecast = Obenauf legen: { $cards }
tracker-entry =
    { $turning ->
        [epidemic] Epidemie in { $cards }
        [remove] Entfernt: { $cards }
        [forecast] Obenauf gelegt: { $cards }
       *[flip] { $cards }
    }
    .replace = { $cards } ersetzen
tracker-odds = Epidemien: { $epidemics } · Infektionsquote: { $rate }
    .next = Nächste { $rate } Karten
    .epidemic = Nach einer Epidemie
    .cities = Städte
editor-title = Brettspiel-Berater
editor-opening = Der Spielplan wird ausgelegt
editor-cannot-open = Der Editor lässt sich nicht öffnen
editor-undo = Zurück
editor-clear = Leeren
editor-open = Öffnen
editor-download = Speichern
editor-advise = Beste Pläne zeigen
editor-back = Zurück zur Stellung
editor-play-on = Spielen
    .title = Diese Stellung an einem Tisch weiterspielen
editor-problems = Diese Stellung hat { $count } Probleme:
editor-warnings =
    { $count ->
        [one] Eine Anzahl passt nicht
       *[other] { $count } Anzahlen passen nicht
    }
editor-unchecked = Der Server antwortet nicht, deshalb ist diese Stellung noch ungeprüft. Neuer Versuch läuft…
editor-bad-file = Diese Datei lässt sich nicht öffnen
editor-closed-hands = Diese Partie hat verdeckte Hände, die sich hier nicht zeigen lassen.
editor-mid-turn = Diese Partie wartete nicht auf eine Aktion. Prüfe, wer am Zug ist.
editor-secret-events = Ihre noch nicht gezogenen Ereignisse sind geheim, deshalb stehen andere dafür ein.
editor-advice = Rat
editor-plans = Pläne: { $role }
editor-thinking = Die Pläne werden abgewogen. Das dauert ein paar Sekunden.
editor-no-decision = In dieser Stellung gibt es nichts zu entscheiden.
editor-game = Partie
editor-house-rules = Hausregeln
editor-rules = Regeln
editor-epidemics = Epidemien im Spiel
editor-fewer = Weniger
editor-more = Mehr
editor-none = Keine
editor-players = Spieler
editor-player = Spieler { $number }
editor-role = Rolle
editor-hand = Hand
editor-hand-of = Hand von Spieler { $number }
editor-turn = Am Zug
editor-numbered-role = { $number }: { $role }
editor-actions-left = Aktionen übrig
editor-progress = Stand
editor-cured =
    { $verb ->
        [research] Erforscht
       *[cure] Geheilt
    }
editor-outbreaks = Ausbrüche
editor-epidemics-drawn = Gezogene Epidemien
editor-player-cards = Spielerkarten
editor-player-discards = Spielerablage
editor-out-of-game = Aus dem Spiel
editor-undrawn = Noch nicht gezogene Ereignisse
    .help = Wenn du nur weißt, wie viele Ereignisse übrig sind, wähle beliebige.
editor-deck-size =
    Damit { $count ->
        [one] bleibt 1 Karte
       *[other] bleiben { $count } Karten
    } im Spielerstapel. Der Rat hängt davon ab, also vergleiche mit deinem Stapel.
editor-infection-cards = Infektionskarten
editor-infection-discards = Infektionsablage
editor-removed = Aus dem Stapel entfernt
editor-layers = Wenn du weißt, welche Karten die Epidemien auf den Stapel zurückgelegt haben, trage sie in Schichten ein, die jüngste oben.
editor-layer =
    { $number ->
        [1] Oberste Schicht
       *[other] Schicht { $number }
    }
editor-add-layer = Neue Schicht
editor-stack-discards = Ablage obenauf legen
editor-point = Zeigen
    .label = Karten auf dem Spielplan zeigen
editor-add-card = Dazu…
    .label = Karte hinzufügen
editor-take-out = { $card } herausnehmen
editor-tools = Teile zum Setzen
editor-cubes = Würfel
    .help = Ein Klick auf eine Stadt legt einen Würfel ihrer Farbe; vier Klicks leeren sie.
editor-add-cubes = Würfel in { $color } legen
    .help = Ein Klick auf eine Stadt legt einen Würfel in { $color }; vier Klicks leeren sie.
editor-erase = Würfel abräumen
    .help = Ein Klick auf eine Stadt räumt ihre Würfel ab.
editor-pawn = Figur { $number } setzen
    .help = Klicke auf die Stadt, in der Spieler { $number } steht.
editor-cards-help = { $pile }: Klicke auf eine Stadt, um ihre Karte hinzuzufügen oder herauszunehmen.
editor-take-piece = { $name }: ein Teil wegnehmen
editor-piece-help =
    { $name }: Klicke auf eine { $lies ->
        [link] Verbindung
        [region] Region
       *[city] Stadt
    }, um dort ein Teil { $does ->
        [add] hinzuzufügen.
        [take] wegzunehmen.
       *[toggle] zu setzen oder wegzunehmen.
    }
editor-put-here = Hier setzen
editor-take-away = Wegnehmen

## Playing with others

online-dismiss = Schließen
online-join = Beitreten
online-copy = Kopieren
online-copied = Der Link ist kopiert.
online-copy-by-hand = Der Link ist markiert: Kopiere ihn von dort.
online-call =
    { $reason ->
        [draw] Du musst Karten ziehen
        [discard] Du musst abwerfen
        [choice] Du hast die Wahl
        [pause] Du kannst ein Ereignis spielen
        [request] Deine Antwort ist gefragt
       *[turn] Du bist am Zug
    }
online-call-by-name =
    { $reason ->
        [draw] Du musst Karten ziehen
        [discard] Du musst abwerfen
        [choice] Du hast die Wahl
        [pause] Du kannst ein Ereignis spielen
        [request] Deine Antwort ist gefragt
       *[turn] Du bist am Zug
    }, { $names }
online-waiting =
    { $reason ->
        [draw] Warten auf { $names }: Karten ziehen
        [discard] Warten auf { $names }: abwerfen
        [choice] Warten auf die Wahl von { $names }
        [pause] Warten auf das „Weiter“ von { $names }
        [request] Warten auf die Antwort von { $names }
       *[turn] Warten auf { $names }
    }
online-waiting-for-players =
    { $count ->
        [one] Warten auf einen Spieler für Platz { $number }
       *[other] Warten auf { $count } weitere Spieler
    }
online-away = { $name } (weg)
online-bots-paused = Die Bots pausieren
online-bots-held = Die Bots warten auf ein Ereignis von { $names }
online-game-over = Partie vorbei
online-tab =
    { $mine ->
        [yes] ● { $status } · { app-name }
       *[no] { $status } · { app-name }
    }
online-stop-waiting = Nicht auf mich warten
    .done = Der Tisch hält für deine Ereignisse nicht mehr an. Du findest das unter „Plätze“ bei deinen Daueraufträgen.
online-hand-over = Übergeben
online-fill-seat = Platz besetzen
online-take-seat = Platz nehmen
online-watching = Du schaust zu
online-alerts = Wenn ich dran bin
    .sound = Ton
    .notify = Mitteilung
    .denied = Dieser Browser blockiert Benachrichtigungen von hier. Erlaube sie in seinen Website-Einstellungen.
    .unsupported = Benachrichtigungen brauchen eine https-Adresse. Wähle auf iPhone oder iPad außerdem „Teilen“, dann „Zum Home-Bildschirm“, und öffne das Spiel von dort.
    .offer = Erinnere mich
    .push = Du wirst auch benachrichtigt, wenn dieser Tab geschlossen ist.
    .no-push = Du wirst nur benachrichtigt, solange dieser Tab offen ist. { $cause }
    .no-service = Dieser Browser erreicht keinen Push-Dienst.
online-orders = Daueraufträge
    .trades = Dem Geben und Nehmen von Karten immer zustimmen
    .moving = Mich immer bewegen lassen
    .pause = Anhalten, wenn ich ein Ereignis spielen könnte
    .always = Immer
    .epidemic = Bei Epidemien
    .never = Nie
online-late = Ein Bot übernimmt bei Verspätung den Zug
    .never = Nie
    .after = Frist: { $time }
    .rule = Ein Bot übernimmt den Zug, wenn jemand zu lange auf sich warten lässt. Frist: { $time }.
    .until = Ein Bot springt ein: { $time }
online-stand-in = Ein Bot spielt für { $name }
    .mine = Du warst spät dran, deshalb spielt ein Bot für dich.
online-recap-since = Seit deinem letzten Zug
    .lead = Seit deinem letzten Zug:
online-recap-so-far = Bisher
    .lead = Bisher:
online-news-cities = { $count } Städte
online-news-moves =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
online-news-epidemic =
    { $count ->
        [one] 1 Epidemie
       *[other] { $count } Epidemien
    }
online-news-outbreak = Ausbruch: { $names }
online-news-overrun = { $names } überlastet
online-news-cure = Durchbruch gegen { $names }
online-news-eradicated = { $names } ausgerottet
online-news-cube = { $names } infiziert
online-news-remove = { $names } behandelt
online-request = Anfrage
    .look = Ich bin { $name }
    .agree = Zustimmen
    .decline = Ablehnen
    .withdraw = Zurückziehen
online-lobby = Lobby
    .ready = Bereit
    .invited = Du bist zum Mitspielen eingeladen
    .about = Die Partie beginnt, wenn alle Plätze besetzt sind.
online-seats = Plätze
    .title = Plätze und Teilen
    .your-name = Dein Name
    .watchers = Zuschauer: { $names }
online-seat = Freier Platz
    .name = Name auf Platz { $number }
    .sit = Hinsetzen
    .bot = Bot
    .bot-for = Bot für Platz { $number }
    .change = Ändern
    .change-of = Platz { $number } ändern
    .link = Per Link abgeben
    .open = Platz freigeben
    .you = Du
    .here = Da
    .away = Weg
    .earlier = Vorher auf diesem Platz: { $names }
    .kept-away = Du kannst diesen Platz vergeben, sobald die Person eine Minute weg ist.
    .kept-silent = Du kannst diesen Platz vergeben, wenn die Person zwei Minuten nichts tut.
online-bot =
    { $bot ->
        [quick] Schneller Bot
        [random] Zufallsbot
       *[strong] Starker Bot
    }
online-take-back = Zurückholen
online-redeemed = Auf diesem Gerät spielst du als { $names }.
online-invitation = Einladung
    .about = Freunde öffnen sie, um einen freien Platz zu nehmen oder zuzuschauen.
    .back = Zurück zur Einladung
online-personal-link = Persönlicher Link
    .about = Wer ihn öffnet, spielt als { $names }. Er funktioniert einmal.
    .make = Auf anderem Gerät fortsetzen
online-link-share = Teilen
online-link-qr = { $label } als QR-Code
online-link-local = Diese Adresse funktioniert nur auf diesem Computer. Die Partie bleibt erhalten, wenn du für andere Geräte neu startest, und zwar mit:
online-chat = Chat
    .empty = Alle am Tisch lesen mit, auch Zuschauer.
    .field = Nachricht
    .placeholder = Sag etwas
    .send = Senden
online-tools = Mit den anderen
online-point = Zeigen
    .about = Auf eine Stadt zeigen (oder darüber ! drücken)
    .ask = Wähle die Stadt, auf die du zeigst
    .cancel = Abbrechen
    .told = { $name } zeigt auf { $city }.
online-plan = Plan
    .about = Einen Plan zeichnen
    .needs-seat = Nimm Platz, um einen Plan zu zeichnen.
    .first = Wähle, wo eine Linie beginnt
    .next = Wähle die nächste Stadt
    .back = Den letzten Strich zurücknehmen
    .new-line = Neue Linie
    .wipe = Löschen
    .done = Fertig
    .wipe-mine = Meinen Plan löschen
    .theirs = Plan von { $name }
    .leg = { $from } nach { $to }

## The workshop

workshop-title = Werkstatt
workshop-pitch = Baue eigene Rollen, Karten und Spielpläne. Spiele sie, miss sie, teile sie.
workshop-start =
    { $kind ->
        [role] Eine Rolle
        [event] Ein Ereignis
        [card] Eine Pechkarte
       *[other] Ein Spielplan
    }
    .about =
        { $kind ->
            [role] Ein Teammitglied mit Fähigkeiten nach deiner Idee.
            [event] Eine Karte für die Hand, die man spielt, wenn sie am meisten hilft.
            [card] Ärger, der sofort beim Ziehen zuschlägt.
            [board] Städte und Verbindungen, auf leerem Grund oder mit echten Küsten.
            [action] Etwas Neues, das alle Spieler tun dürfen.
            [marker] Ein Teil für Städte, für Spieler oder auf einer Leiste.
            [step] Eine neue Phase in jedem Zug, etwa ein Wurf.
           *[other] Eine Option, die man einschalten kann.
        }
workshop-kind =
    { $kind ->
        [role] Rolle
        [event] Ereignis
        [card] Pechkarte
        [action] Aktion
        [marker] Marker
        [step] Phase
       *[other] Herausforderung
    }
workshop-new-name =
    { $kind ->
        [role] Rolle
        [event] Ereignis
        [card] Rückschlag
        [action] Aktion
        [marker] Marker
        [step] Phase
        [challenge] Herausforderung
        [dial] Regler
        [city] Stadt
       *[other] Eintrag
    } { $number }
workshop-new-pack = Mein Paket
workshop-copy-name = { $name } (Kopie)
workshop-numbered = { $name } { $number }
workshop-start-empty = Leer beginnen
workshop-copy-card = Karte oder Rolle kopieren
workshop-open = Datei öffnen
workshop-drafts = Deine Entwürfe
workshop-shipped = Mit einer Kopie beginnen
workshop-delete = { $name } löschen
    .warning = Das einzige Exemplar liegt in diesem Browser, außer du hast es heruntergeladen oder geteilt.
    .confirm = Löschen
workshop-no-such-draft = Entwurf nicht gefunden
    .advice = Entwürfe bleiben in dem Browser, in dem sie entstanden sind. Um einen anderswo zu zeigen, nutze seinen Tab „Teilen“.
workshop-back = Alle Entwürfe
workshop-return = Zurück zur Werkstatt
workshop-tab =
    .make = Bauen
    .text = Text
    .measure = Messen
    .share = Teilen
workshop-undo = Zurück
workshop-redo = Vor
workshop-play = Spielen
    .with = Mit { $name } spielen
workshop-trial = Der Tisch zum Spielen
workshop-players = Spieler
workshop-epidemics = Epidemien
workshop-bots = Bots nehmen die anderen Plätze
workshop-not-saved = Dieser Browser speichert den Entwurf nicht. Lade ihn im Tab „Teilen“ herunter, bevor du gehst.
workshop-too-long = Der Text eines Pakets darf { $count } Zeichen haben.
workshop-outline = Inhalt des Pakets
workshop-page =
    { $page ->
        [about] Das Paket
        [numbers] Zahlen und Regler
        [rules] Hausregeln
       *[other] Spielplan
    }
workshop-add-thing = Neu
    .title = Etwas Neues oder eine Kopie hinzufügen
workshop-sound = Spielbereit
workshop-problems =
    { $count ->
        [one] Ein Problem zu beheben
       *[other] { $count } Probleme zu beheben
    }
workshop-has-problems = Hat Probleme
workshop-line = Zeile { $line }
workshop-changes = Was sich an den Regeln ändert
workshop-as-yaml = Das Paket als YAML
workshop-unreadable = Das Formular kann diesen Text erst zeigen, wenn er gültiges YAML ist.
    .mend = Text korrigieren
workshop-name = Name
workshop-name-taken = Der Name { $name } ist vergeben.
workshop-search = Suchen
workshop-nothing-fits = Hier gibt es nichts zu wählen.
workshop-choose = Wählen
workshop-yes = Ja
workshop-no = Nein
workshop-pill = { $label }: { $text }
workshop-row = { $label }, Zeile { $number }
workshop-add = Neu
    .to = Hinzufügen: { $label }
workshop-more = Mehr
    .of = Mehr: { $label }
workshop-remove = Entfernen: { $label }
    .last = Letzten Eintrag entfernen: { $label }
workshop-move-up = Nach oben: { $label }
workshop-clause =
    { $kind ->
        [power] Fähigkeit
       *[other] Effekt
    } { $number }
workshop-add-clause =
    { $kind ->
        [power] Neue Fähigkeit
       *[other] Neuer Effekt
    }
workshop-joint =
    .and = und
    .or = oder
workshop-a-number = Eine feste Zahl
    .doc = Eine, die du eintippst.
    .pill = fest
workshop-add-or = Oder auch…
    .doc = Behalte das, und lass noch etwas anderes gelten.
workshop-add-and = Und außerdem…
    .doc = Behalte das, und verlange noch etwas.
workshop-narrow = Eingrenzen…
    .doc = Behalte nur, was noch etwas Weiteres erfüllt.
workshop-take-out = Herausnehmen
    .doc = Der Rest bleibt.
workshop-names =
    { $table ->
        [cities] Städte
        [colors] Farben
        [roles] Rollen
        [cards] Karten
        [verbs] Aktionen und Ereignisse
        [options] Optionen
        [settings] Einstellungen
        [dials] Regler
        [markers] Marker
        [tags] Städtegruppen
        [rulesets] Regelwerke
       *[other] Pakete
    }
workshop-tool = Werkzeug
    .place = Setzen
    .link = Verbinden
    .paint = Färben
    .color = Farbe zum Zeichnen
workshop-hint =
    { $tool ->
        [place] Tippe auf den Grund, um eine Stadt zu setzen, und ziehe eine Stadt, um sie zu verschieben. Per Tastatur verschieben die Pfeile eine Stadt, und Entf löscht sie.
        [link] Tippe zwei Städte an oder ziehe von einer zur anderen, um sie zu verbinden. Ein zweites Mal trennt die Verbindung.
       *[other] Wähle oben eine Farbe und tippe die Städte an, die sie bekommen sollen.
    }
workshop-ground = Grund
    .plain = Leerer Grund
    .coasts = Echte Küsten
workshop-board =
    .add = Neue Stadt
    .preview = Vorschau
    .count =
        { $count ->
            [0] Noch keine Städte
            [one] Eine Stadt
           *[other] { $count } Städte
        }
    .needs = Ein Spielplan hat { $fewest } bis { $most } zusammenhängende Städte in mindestens zwei Farben.
    .full = Ein Spielplan hat höchstens { $most } Städte.
    .fit = Zahlen an den Spielplan anpassen
    .fit-about = Das stellt die Karten pro Heilmittel, die Würfel, die Hände und das Ausbruchslimit auf einen Spielplan dieser Größe ein.
    .copy = Spielplan des Spiels kopieren
    .links-itself = Neue Stadt mit den nächsten verbinden
workshop-town = { $name }, { $color }
    .name = Name der Stadt
    .color = Farbe der Stadt
    .link = Verbinden mit…
    .unlink = Verbindung zu { $name } trennen
    .start = Hier beginnt die Partie
workshop-zoom =
    .in = Vergrößern
    .out = Verkleinern
    .all = Alle Städte zeigen
workshop-measure = Messen
    .title = Wie stark ist es?
    .about = Ein Bot spielt Partie um Partie, mit deinem Paket und ohne. Das erste Urteil dauert etwa eine halbe Minute und wird mit jeder Partie sicherer.
    .what = Was
    .pack = Das ganze Paket
    .role = { $name }, neben den Standardrollen
    .against = Im Vergleich zu
    .waiting = Die ersten Partien laufen…
    .progress = { $games } von { $goal } Partien
    .stop = Stopp
    .go-on = Weiter
    .stale = Das Paket hat sich seit diesen Partien geändert. Miss noch einmal, um die Wirkung zu sehen.
    .caveat = Der schnelle Bot hat auf { $players } Plätzen mit { $epidemics } Epidemien gespielt, sofern die Messreihe das nicht variiert hat. Menschen spielen anders und finden vielleicht Möglichkeiten, die er übersieht.
workshop-sweep = Regler durchmessen
    .none = Keiner
    .low = Von
    .high = Bis
workshop-bars =
    .game = Spiel
    .won = Siege
    .interval = 95-%-Intervall
    .games = Partien
    .range = { $low } bis { $high }
workshop-unused = Was nie gewirkt hat
    .about =
        { $count ->
            [0] Nichts: Jede Klausel hat in diesen { $games } Partien etwas bewirkt.
            [one] Diese Klausel hat in { $games } Partien nichts bewirkt. Vielleicht kann sie es nicht, oder der Bot sieht keinen Nutzen darin.
           *[other] Diese Klauseln haben in { $games } Partien nichts bewirkt. Vielleicht können sie es nicht, oder der Bot sieht keinen Nutzen darin.
        }
workshop-link = Link verschicken
    .about = Er zeigt das Paket und bietet an, es zu spielen oder zu kopieren.
    .make = Link erstellen
    .hint = Er zeigt das Paket, wie es jetzt ist. Erstelle nach einer Änderung einen neuen Link.
    .terms = Wer den Link hat, kann ihn öffnen, und er lässt sich nicht zurückziehen. Dieser Server behält das Paket, bis es { $days } Tage lang niemand geöffnet hat. Er fasst bis zu { $packs } Pakete mit je bis zu { $characters } Zeichen.
workshop-file = Als Datei
    .about = Sie lässt sich in der Werkstatt, beim Einrichten einer Partie und auf der Kommandozeile öffnen.
    .download = Herunterladen
workshop-paper = Auf Papier
    .about = Karten zum Ausschneiden, Marker, die Regeln und der Spielplan.
    .print = Drucken
    .size = Papierformat
    .a4 = A4
    .letter = Letter
workshop-shared = Ein Paket für „{ $game }“
    .copy = In meine Werkstatt kopieren
workshop-key =
    { $key ->
        [name] Name
        [about] Beschreibung
        [rules] Baut auf
        [packs] Mit Paketen
        [options] Immer an
        [with] Geliehen
        [without] Nicht dabei
        [translations] Übersetzungen
        [settings] Einstellungen
        [setup] Aufbau
        [dials] Regler
        [difficulties] Schwierigkeiten
        [epidemics] Epidemien
        [colors] Seuchen
        [goal] Ziel
        [team] Team
        [always] Regeln, die immer gelten
        [tags] Städtegruppen
        [board] Spielplan
        [cities] Städte
        [markers] Marker
        [roles] Rollen
        [events] Ereignisse
        [cards] Pechkarten
        [actions] Aktionen
        [steps] Phasen
        [challenges] Herausforderungen
        [powers] Fähigkeiten
        [flavor] Stimmungstext
        [do] Bewirkt
        [if] Nur wenn
        [then] Dann
        [else] Sonst
        [while] Solange es gilt
        [until] Bis
        [ends] Wenn es endet
        [copies] Exemplare
        [deck] Stapel
        [choose] Wählt
        [optional] Freiwillig
        [pay] Zahlt
        [refusal] Ablehnung
        [cost] Kosten
        [anytime] Jederzeit
        [who] Wer
        [per-turn] Pro Zug
        [per-game] Pro Partie
        [like] Zählt als
        [label] Knopf
        [button] Knopf
        [log] Verlaufszeile
        [city] Stadt
        [color] Farbe
        [player] Spieler
        [card] Karte
        [discarded] Abgeworfene Karte
        [from] Von
        [to] Auf
        [by] Um
        [pick] Spieler wählt
        [may] Darf ablehnen
        [random] Zufällig
        [count] Anzahl
        [results] Ergebnisse
        [revive] Belebt neu
        [discard] Abwerfen
        [reveal] Vorzeigen
        [spend] Ausgeben
        [instead] Stattdessen
        [own] Eigene Farbe
        [each-other] Jede andere Farbe
        [any] Beliebige Farbe
        [pairs] Paare
        [at] Ort
        [when] Wenn
        [after] Nach
        [on] Liegt auf
        [most] Höchstens
        [charges] Ladungen
        [supply] Vorrat
        [moves] Wandert
        [look] Aussehen
        [default] Standard
        [curable] Heilbar
        [needed] Nötig
        [clear] Muss weg sein
        [cubes] Würfel
        [rate] Infektionsquote
        [hands] Startkarten
        [events-per-player] Ereignisse pro Spieler
        [stations] Labore
        [start] Start
        [cures] Heilmittel
        [needs] Braucht
        [wants] Wünscht
        [in] In
        [of] Von
        [is] Ist
        [times] Mal
        [plus] Plus
        [within] Im Umkreis
        [diseases] Seuchennamen
        [links] Weitere Verbindungen
        [cut] Getrennte Verbindungen
        [lat] Breitengrad
        [lon] Längengrad
        [population] Einwohner
        [author] Von
        [version] Version
        [keep] Behält sie
        [reaches] Beim Erreichen
       *[other] { $key }
    }
workshop-value =
    { $word ->
        [blue] Blau
        [yellow] Gelb
        [black] Schwarz
        [red] Rot
        [green] Grün
        [orange] Orange
        [purple] Lila
        [setup] das Spiel aufgebaut wird
        [turn-start] ein Zug beginnt
        [before-draw] die Aktionen vorbei sind
        [draw] eine Karte gezogen wird
        [epidemic] eine Epidemie zuschlägt
        [before-infect] eine Infektionsphase beginnt
        [infect] Städte infiziert werden
        [turn-end] ein Zug endet
        [enter] eine Figur eine Stadt betritt
        [treat] jemand behandelt
        [build] ein Labor gebaut wird
        [cure] ein Heilmittel entdeckt wird
        [eradicate] eine Seuche ausgerottet wird
        [outbreak] es einen Ausbruch gibt
        [next-turn] der nächste Zug beginnt
        [used] es genutzt wird
        [next-card] die nächste solche Karte kommt
        [actions] Aktionen
        [hand-limit] Handlimit
        [cure-cards] Karten pro Heilmittel
        [infected-cards] infizierte Karten pro Heilmittel
        [treat-cubes] behandelte Würfel
        [cards-drawn] gezogene Karten
        [infection-rate] Infektionsquote
        [infect-cards] Infektionskarten
        [flip-cubes] Würfel einer Infektion
        [epidemic-cubes] Würfel einer Epidemie
        [mutation-cubes] Würfel einer Mutation
        [outbreak-cubes] Würfel eines Ausbruchs
        [outbreak-steps] Felder des Ausbruchsmarkers
        [cubes] Würfel
        [outbreaks] Ausbrüche
        [chains] Kettenausbrüche
        [crossing] Übergreifen von Würfeln
        [eradication] Ausrottung
        [flights] Flüge
        [share] Geben und Nehmen
        [travel] Reisen
        [events] Ereignisse
        [entering] Betreten
        [leaving] Verlassen
        [top] oben
        [bottom] unten
        [cities] Städte
        [stations] Labore
        [players] Spieler
        [cards] Karten
        [supply] Vorrat
        [cures] Heilmittel
        [epidemics] Epidemien
        [rate] Infektionsquote
        [turn] Zug
        [deck] Spielerstapel
        [player] Spieler
        [city] Stadt
        [table] Tisch
        [infection] Infektion
        [any] beliebig
        [in] unter
        [not] außer
        [leave] eine Figur eine Stadt verlässt
        [discard] eine Karte abgeworfen wird
        [keep] liegen lassen
        [reorder] neu ordnen
        [discard-one] eine abwerfen
        [piles] Epidemie-Stapel
        [strain] virulente Seuche
        [quarantine] Quarantäne
        [track] Leiste
        [cross] Kreuz
        [flag] Flagge
        [flame] Flamme
        [person] Person
        [shield] Schild
        [skull] Totenkopf
        [star] Stern
        [nearest] die nächste
        [most] mit den meisten
        [fewest] mit den wenigsten
       *[other] { $word }
    }
workshop-word =
    { $id ->
        [power-action] Neue Aktion
        [power-when] Wenn
        [power-change] Zahl ändern
        [power-forbid] Verbieten
        [power-price] Verteuern
        [power-prevent] Verhindern
        [power-recipe] Anders heilen
        [power-steer] Andere Figuren bewegen
        [power-share] Frei weitergeben
        [power-ignore] Ignorieren
        [power-like] Fähigkeiten von
        [effect-add] Würfel legen
        [effect-spread] Würfel verbreiten
        [effect-remove] Würfel entfernen
        [effect-treat] Behandeln
        [effect-cure] Heilmittel entdecken
        [effect-lose-cubes] Vorrat verkleinern
        [effect-move] Figur bewegen
        [effect-build] Labor bauen
        [effect-demolish] Labore entfernen
        [effect-mark] Marker legen
        [effect-unmark] Marker nehmen
        [effect-discard] Abwerfen
        [effect-give] Karte geben
        [effect-take] Aus der Ablage nehmen
        [effect-draw] Karten ziehen
        [effect-end] Karte beenden
        [effect-flip] Infektionskarte aufdecken
        [effect-look] Stapel ansehen
        [effect-set-aside] Karten beiseitelegen
        [effect-put-back] Karten zurücklegen
        [effect-intensify] Verschärfen
        [effect-actions] Aktionen erhalten
        [effect-outbreaks] Ausbruchsmarker bewegen
        [effect-lose] Partie verlieren
        [effect-choose] Wählen
        [effect-either] Eines von mehreren
        [effect-roll] Würfeln
        [effect-if] Falls
        [effect-each] Jeweils für
        [effect-as] Diese Spieler tun
        [effect-repeat] Wiederholen
        [cities-any] beliebige Stadt
        [cities-here] deine Stadt
        [cities-that-city] diese Stadt
        [cities-card-city] die Stadt der Karte
        [cities-chosen-city] die gewählte Stadt
        [cities-start] die Startstadt
        [cities-linked] eine verbundene Stadt
        [cities-station] ein Labor
        [cities-infected] eine infizierte Stadt
        [cities-clean] eine saubere Stadt
        [cities-flipped] eine aufgedeckte Stadt
        [cities-port] ein Hafen
        [cities-linked-to] mit Anschluss an
        [cities-near] im Umkreis um
        [cities-color] in der Farbe
        [cities-cubes] mit Würfeln
        [cities-marker] mit Marker
        [cities-pawn] mit der Figur von
        [cities-nth-flipped] aufgedeckt als Nummer
        [colors-any] beliebige Farbe
        [colors-that-color] diese Farbe
        [colors-city-color] die Farbe dieser Stadt
        [colors-card-color] die Farbe dieser Karte
        [colors-here-color] die Farbe deiner Stadt
        [colors-chosen-color] die gewählte Farbe
        [colors-strain] der virulente Stamm
        [colors-cured] eine geheilte Seuche
        [colors-uncured] eine ungeheilte Seuche
        [colors-eradicated] eine ausgerottete Seuche
        [colors-of] die Farbe von
        [colors-present] vorhanden in
        [players-any] beliebiger Spieler
        [players-you] du
        [players-current] der aktive Spieler
        [players-next] der nächste Spieler
        [players-that-player] dieser Spieler
        [players-chosen-player] der gewählte Spieler
        [players-owner] der Besitzer der Karte
        [players-everyone] alle
        [players-others] die anderen
        [players-at] mit Standort
        [players-marker] mit Plättchen
        [cards-any] beliebige Karte
        [cards-city-card] eine Stadtkarte
        [cards-event] ein Ereignis
        [cards-that-card] diese Karte
        [amount-all] alle
        [amount-turn] der ganze Zug
        [amount-count] die Anzahl
        [amount-if] falls
        [condition-here] dein Standort ist
        [condition-city] diese Stadt ist
        [condition-color] diese Farbe ist
        [condition-you] du bist
        [condition-player] dieser Spieler ist
        [condition-card] diese Karte ist
        [condition-holds] du hast
        [condition-cured] geheilt ist
        [condition-playing] im Team ist
        [condition-option] das Spiel hat
        [condition-phase] der Zug steht bei
        [condition-count] die Anzahl
        [condition-not] nicht
        [condition-either] eines von
        [effect-uncure] Heilmittel verlieren
        [effect-win] Partie gewinnen
        [cities-every] jede Stadt
        [colors-every] jede Farbe
       *[other] { $word }
    }

## Cities, diseases and the shipped packs

written-the-world = Die Welt
written-algiers = Algier
written-atlanta = Atlanta
written-baghdad = Bagdad
written-bangkok = Bangkok
written-beijing = Peking
written-bogota = Bogotá
written-buenos-aires = Buenos Aires
written-cairo = Kairo
written-chennai = Chennai
written-chicago = Chicago
written-delhi = Delhi
written-essen = Essen
written-ho-chi-minh-city = Ho-Chi-Minh-Stadt
written-hong-kong = Hongkong
written-istanbul = Istanbul
written-jakarta = Jakarta
written-johannesburg = Johannesburg
written-karachi = Karatschi
written-khartoum = Khartum
written-kinshasa = Kinshasa
written-kolkata = Kalkutta
written-lagos = Lagos
written-lima = Lima
written-london = London
written-los-angeles = Los Angeles
written-madrid = Madrid
written-manila = Manila
written-mexico-city = Mexiko-Stadt
written-miami = Miami
written-milan = Mailand
written-montreal = Montreal
written-moscow = Moskau
written-mumbai = Mumbai
written-new-york = New York
written-osaka = Osaka
written-paris = Paris
written-riyadh = Riad
written-san-francisco = San Francisco
written-santiago = Santiago
written-sao-paulo = São Paulo
written-seoul = Seoul
written-shanghai = Shanghai
written-st-petersburg = St. Petersburg
written-sydney = Sydney
written-taipei = Taipeh
written-tehran = Teheran
written-tokyo = Tokio
written-washington = Washington
written-quarantine-markers-63-is-no-limit = Quarantänemarker (63 heißt unbegrenzt)
written-actions-a-quarantine-0-is-the-turn = Aktionen pro Quarantäne (0 ist der ganze Zug)
written-purple-cubes-on-a-roll-of-2 = Lila Würfel bei einem Wurf von 2
written-purple-cubes-on-a-roll-of-3 = Lila Würfel bei einem Wurf von 3
written-purple-cubes-on-a-roll-of-11 = Lila Würfel bei einem Wurf von 11
written-purple-cubes-on-a-roll-of-12 = Lila Würfel bei einem Wurf von 12
written-introductory = Einstieg
written-standard = Normal
written-original = Original
written-heroic = Heldenhaft
written-contagious-purple = Ansteckendes Lila
written-an-incurable-purple-disease-spreads-by-dice-and-you-may-seal-cities-off = Eine unheilbare lila Seuche breitet sich per Wurf aus, und ihr dürft Städte abriegeln.
written-quarantine = Quarantäne
written-purple-may-remain = Lila darf bleiben
written-four-cures-win-even-with-purple-on-the-board = Vier Heilmittel gewinnen, auch mit Lila auf dem Spielplan.
written-no-quarantines = Ohne Quarantäne
written-no-city-can-be-sealed = Keine Stadt lässt sich abriegeln.
written-while-a-city-is-sealed-only-the-medic-enters-or-leaves-it = Solange eine Stadt abgeriegelt ist, betritt oder verlässt sie nur der Sanitäter.
written-a-quarantine-keeps-color-out-of-city = Eine Quarantäne hält { $color } von { $city } fern.
written-a-quarantine-prevents-an-outbreak-of-color-in-city = Eine Quarantäne verhindert einen Ausbruch von { $color } in { $city }.
written-you-can-seal-your-own-city-or-a-linked-one-if-it-is-open-and-a-marker-is-left = Du kannst deine Stadt oder eine verbundene abriegeln, wenn sie offen und noch ein Marker übrig ist.
written-seal-city-off = { $city } abriegeln
written-you-seals-city-off = { $you } riegelt { $city } ab.
written-lift-quarantine = Quarantäne aufheben
written-only-a-sealed-city-s-quarantine-can-be-lifted = Aufheben lässt sich nur die Quarantäne einer abgeriegelten Stadt.
written-lift-the-quarantine-of-city = Quarantäne von { $city } aufheben
written-you-lifts-the-quarantine-of-city = { $you } hebt die Quarantäne von { $city } auf.
written-roll-for-purple = Für Lila würfeln
written-spread = Ausbreiten
written-let-purple-spread-to-city = Lila auf { $city } übergreifen lassen
written-you-lets-purple-spread-to-city = { $you } lässt Lila auf { $city } übergreifen.
written-roll-the-dice = Würfeln
written-iberia = Iberia
written-a-coruna = A Coruña
written-albacete = Albacete
written-albufeira = Albufeira
written-alicante = Alicante
written-almeria = Almería
written-andorra-la-vella = Andorra la Vella
written-badajoz = Badajoz
written-barcelona = Barcelona
written-bilbao = Bilbao
written-braga = Braga
written-burgos = Burgos
written-caceres = Cáceres
written-cadiz = Cádiz
written-cartagena = Cartagena
written-ciudad-real = Ciudad Real
written-coimbra = Coimbra
written-cordoba = Córdoba
written-cuenca = Cuenca
written-evora = Évora
written-gibraltar = Gibraltar
written-gijon = Gijón
written-girona = Girona
written-granada = Granada
written-huelva = Huelva
written-huesca = Huesca
written-jaen = Jaén
written-leon = León
written-lisboa = Lissabon
written-malaga = Málaga
written-ourense = Ourense
written-palma-de-mallorca = Palma de Mallorca
written-pamplona = Pamplona
written-porto = Porto
written-salamanca = Salamanca
written-san-sebastian = San Sebastián
written-santander = Santander
written-santiago-de-compostela = Santiago de Compostela
written-sevilla = Sevilla
written-soria = Soria
written-tarragona = Tarragona
written-teruel = Teruel
written-toledo = Toledo
written-valencia = Valencia
written-valladolid = Valladolid
written-vigo = Vigo
written-vitoria = Vitoria
written-zaragoza = Saragossa
written-cholera = Cholera
written-typhus = Typhus
written-yellow-fever = Gelbfieber
written-malaria = Malaria
written-in-the-lab = Im Labor
written-four-roles-three-events-two-more-virulent-strain-cards-and-worldwide-panic = Vier Rollen, drei Ereignisse, zwei weitere Karten für den virulenten Stamm und die Weltweite Panik.
written-worldwide-panic = Weltweite Panik
written-mutation-with-purple-on-the-board-from-the-start-and-harder-to-cure = Mutation, bei der Lila von Anfang an auf dem Spielplan liegt und schwerer zu heilen ist.
written-field-director = Einsatzleiter
    .gender = masculine
written-treat-nearby = Nebenan behandeln
written-direct-a-pawn = Figur dirigieren
written-send-player-to-city = { $player } nach { $city } schicken
written-you-sends-player-to-city = { $you } schickt { $player } nach { $city }.
written-local-liaison = Kontaktperson
    .gender = feminine
written-liaise = Vermitteln
written-give-card-to-player = { $card } an { $player } geben
written-you-offers-card-to-player = { $you } bietet { $player } die Karte { $card } an.
written-pilot = Pilotin
    .gender = feminine
written-airhop = Kurzflug
written-virologist = Virologe
    .gender = weak-n
written-inoculate = Impfen
written-infection-zone-ban = Sperrzone
written-improved-sanitation = Bessere Hygiene
written-sequencing-breakthrough = Durchbruch im Erbgut
written-highly-contagious = Hoch ansteckend
written-resistant-to-treatment = Therapieresistent
written-northern-seas = Nordmeere
written-aberdeen = Aberdeen
written-amsterdam = Amsterdam
written-bergen = Bergen
written-berlin = Berlin
written-copenhagen = Kopenhagen
written-dublin = Dublin
written-frankfurt = Frankfurt
written-gdansk = Danzig
written-glasgow = Glasgow
written-hamburg = Hamburg
written-helsinki = Helsinki
written-manchester = Manchester
written-oslo = Oslo
written-plymouth = Plymouth
written-prague = Prag
written-rennes = Rennes
written-reykjavik = Reykjavík
written-riga = Riga
written-stavanger = Stavanger
written-stockholm = Stockholm
written-torshavn = Tórshavn
written-warsaw = Warschau
written-a-short-game-on-24-cities-around-the-north-sea-and-the-baltic-with-three-diseases = Eine kurze Partie mit 24 Städten rund um Nord- und Ostsee und mit drei Seuchen.
written-state-of-emergency = Ausnahmezustand
written-three-roles-and-three-events-with-quarantine-markers-and-emergency-events-as-challenges = Drei Rollen und drei Ereignisse, dazu Quarantänemarker und Notfälle als Herausforderungen.
written-quarantine-markers = Quarantänemarker
written-markers-that-each-stop-two-infections-with-the-colonel-and-local-initiative = Marker, die je zwei Infektionen stoppen, dazu der Oberst und die Bürgerinitiative.
written-quarantine-marker = Quarantänemarker
written-emergency-events = Notfälle
written-a-mishap-lies-in-each-epidemic-s-pile-there-are-six-and-so-at-most-six-epidemics = Im Teilstapel jeder Epidemie steckt ein Unglück. Es gibt sechs, also auch höchstens sechs Epidemien.
written-first-responder = Ersthelfer
    .gender = masculine
written-respond = Ausrücken
written-go-to-the-station-in-city = Zum Labor in { $city } ausrücken
written-you-goes-to-the-station-in-city = { $you } rückt zum Labor in { $city } aus.
written-gene-splicer = Gentechnikerin
    .gender = feminine
written-pharmacist = Apothekerin
    .gender = feminine
written-prescribe = Verschreiben
written-dispense = Arznei ausgeben
written-resource-planning = Ressourcenplanung
written-advance-team = Vorauskommando
written-infection-rumor = Infektionsgerücht
written-colonel = Oberst
    .gender = masculine
written-order-a-quarantine = Quarantäne anordnen
written-local-initiative = Bürgerinitiative
written-impose-a-quarantine = Quarantäne verhängen
written-cdc-planes-grounded = CDC-Flugverbot
written-limited-options = Wenig Spielraum
written-patient-zero = Patient null
written-containment-failure = Gescheiterte Eindämmung
written-widespread-panic = Massenpanik
written-disease-hot-spot = Seuchenherd

## The workshop's explanations

explained-all-cities-to-pick-84b78c37 = Alle Städte, zur Auswahl oder zum Abgleich.
explained-all-cities-for-an-2683a384 = Alle Städte, für einen Effekt auf jede.
explained-these-cities-narrowed-by-65b95338 = Diese Städte, eingegrenzt durch die Angaben daneben.
explained-all-cities-but-these-8317c5fd = Alle Städte außer diesen.
explained-your-city-54d56aa9 = Deine Stadt.
explained-the-city-last-picked-c8470e25 = Die zuletzt gewählte oder vom Auslöser genannte Stadt.
explained-the-city-on-that-f8761a3d = Die Stadt auf dieser Karte.
explained-the-city-picked-when-2978b72a = Die Stadt, die gewählt wurde, als diese Dauerkarte in Kraft trat.
explained-the-board-s-first-3b30b447 = Die erste Stadt des Spielplans.
explained-the-cities-linked-to-8e4ac2ea = Die Städte, die mit deiner verbunden sind.
explained-the-cities-with-a-91625694 = Die Städte mit einem Forschungslabor oder einem Hospital.
explained-the-cities-with-a-b448849f = Die Städte mit einem Würfel.
explained-the-cities-with-no-b8d3c6a2 = Die Städte ohne Würfel.
explained-the-cities-whose-card-2ab3f848 = Die Städte, deren Karte auf dem Infektions-Ablagestapel liegt.
explained-the-ports-of-a-fb59b1a6 = Die Häfen, falls der Spielplan welche hat.
explained-the-cities-linked-to-63d084fd = Die Städte, die mit einer von diesen verbunden sind.
explained-up-to-6-91b08cd6 = Bis zu 6.
explained-those-of-these-cities-6dce6426 = Diejenigen dieser Städte, die am wenigsten Verbindungen von deiner entfernt sind.
explained-the-cities-of-these-c5d5ddfb = Die Städte dieser Farben. Eine Farbe allein bedeutet dasselbe.
explained-the-cities-with-so-f42e5c9e = Die Städte mit so vielen Würfeln.
explained-the-colors-that-are-beb3130b = Die Farben, die zusammengezählt werden.
explained-the-cities-with-a-5ebb636f = Die Städte mit einem Marker. Sein Name allein bedeutet einen oder mehr.
explained-how-many-or-how-125195d6 = Wie viele, oder wie viele Ladungen.
explained-the-cities-of-these-2cea2f28 = Die Städte dieser Spieler.
explained-of-those-that-fit-ab37a9d0 = Von denen, die zu den Angaben daneben passen, alle mit den meisten Würfeln, Spielern oder Markern eines Namens, sofern eine welche hat.
explained-cubes-in-cities-of-b9276467 = Würfel in Städten, nach Farben
explained-the-players-who-fit-e5ea94ff = die passenden Spieler, in Städten
explained-the-colors-of-the-b36e2718 = Die Farben der Würfel.
explained-likewise-the-fewest-which-4ff14fdd = Ebenso die wenigsten, auch wenn das keine sind.
explained-all-colors-to-pick-a9559e18 = Alle Farben, zur Auswahl oder zum Abgleich.
explained-all-colors-for-an-6fda37bc = Alle Farben, für einen Effekt auf jede.
explained-these-colors-narrowed-by-c5807c39 = Diese Farben, eingegrenzt durch die Angaben daneben.
explained-all-colors-but-these-6adb14e5 = Alle Farben außer diesen.
explained-the-color-last-picked-db47da84 = Die zuletzt gewählte oder vom Auslöser genannte Farbe.
explained-the-color-of-that-b0d059e2 = Die Farbe dieser Stadt.
explained-the-color-of-that-8e8561a3 = Die Farbe dieser Karte.
explained-the-color-of-your-ba6eb570 = Die Farbe deiner Stadt.
explained-the-color-picked-when-ddb22956 = Die Farbe, die gewählt wurde, als diese Dauerkarte in Kraft trat.
explained-the-virulent-strain-once-fd81547b = Der virulente Stamm, sobald er feststeht.
explained-the-diseases-whose-cure-cf4a8595 = Die Seuchen, deren Heilmittel entdeckt ist.
explained-the-other-diseases-e531b53c = Die anderen Seuchen.
explained-the-eradicated-diseases-c92304f5 = Die ausgerotteten Seuchen.
explained-the-colors-of-these-52ca355a = Die Farben dieser Städte.
explained-the-colors-that-have-33781096 = Die Farben, die in diesen Städten einen Würfel haben.
explained-of-those-that-fit-11fa05fd = Von denen, die zu den Angaben daneben passen, alle mit den meisten Würfeln auf dem Spielplan oder im Vorrat, sofern eine welche hat.
explained-cubes-of-colors-in-3d08736c = Würfel im Vorrat, nach Farben
explained-all-players-to-pick-1d2bc1e4 = Alle Spieler, zur Auswahl oder zum Abgleich.
explained-these-players-narrowed-by-759d3513 = Diese Spieler, eingegrenzt durch die Angaben daneben.
explained-all-players-but-these-1bb46214 = Alle Spieler außer diesen.
explained-the-player-whose-turn-3b886c74 = Der Spieler, der am Zug ist.
explained-the-player-whose-turn-f010a895 = Der Spieler, der als Nächster am Zug ist.
explained-the-player-last-picked-2c43b3cf = Der zuletzt gewählte Spieler oder der, der den Auslöser betätigt hat.
explained-the-player-picked-when-cf736492 = Der Spieler, der gewählt wurde, als diese Dauerkarte in Kraft trat.
explained-the-player-who-played-5280fffc = Der Spieler, der diese Dauerkarte gespielt oder gezogen hat.
explained-all-players-97922ae7 = Alle Spieler.
explained-all-players-but-you-da7ed9f7 = Alle Spieler außer dir.
explained-the-players-in-these-309712de = Die Spieler in diesen Städten.
explained-the-players-with-a-f1ff4a9c = Die Spieler mit einem Plättchen. Sein Name allein bedeutet eines oder mehr.
explained-of-those-that-fit-4e35b0f4 = Von denen, die zu den Angaben daneben passen, alle mit den meisten Karten oder Plättchen eines Namens, sofern einer welche hat.
explained-cards-in-the-hands-781a868f = Handkarten der Spieler unter „Wer“, sonst deine
explained-any-card-43e7a304 = Eine beliebige Karte.
explained-any-city-card-any-557d14fa = Eine beliebige Stadtkarte. Jede Gruppe von Städten, etwa here oder blue, meint deren Karten.
explained-any-event-8d6e3659 = Ein beliebiges Ereignis.
explained-the-card-last-picked-15e38b83 = Die zuletzt gewählte, bezahlte oder gezogene Karte.
explained-as-many-as-there-5cf987d0 = So viele, wie da sind.
explained-as-a-cost-the-0e1e1c69 = Als Kosten: der ganze Zug, vor jeder anderen Aktion.
explained-the-cities-in-a-2586de31 = die Städte einer Gruppe
explained-stations-in-cities-38359716 = Labore in Städten
explained-cures-found-of-colors-a5311f30 = entdeckte Heilmittel, nach Farben
explained-the-outbreak-marker-46b7c906 = der Ausbruchsmarker
explained-epidemics-so-far-649f4a0e = bisherige Epidemien
explained-the-infection-rate-e3d3a4b4 = die Infektionsquote
explained-actions-left-in-this-32123ff0 = übrige Aktionen in diesem Zug
explained-the-number-of-this-8cd0c70c = die Nummer dieses Zuges, ab 1
explained-cards-in-the-player-34901116 = Karten im Spielerstapel
explained-where-to-count-bfaab5df = Wo gezählt wird.
explained-the-colors-to-count-2c104286 = Die Farben, die gezählt werden.
explained-whose-cards-or-tokens-03265420 = Wessen Karten oder Plättchen gezählt werden.
explained-multiplies-it-31418bf5 = Multipliziert die Zahl.
explained-is-then-added-39bd574e = Wird danach addiert.
explained-one-amount-or-another-1291b2e5 = Die eine Menge oder die andere.
explained-your-city-is-one-b2bf288c = Deine Stadt ist eine von diesen.
explained-that-city-is-one-1fe85ac9 = Diese Stadt ist eine von diesen.
explained-that-color-is-one-df01a45b = Diese Farbe ist eine von diesen.
explained-you-are-one-of-b75152c4 = Du bist einer dieser Spieler.
explained-that-player-is-one-4e9835c3 = Dieser Spieler ist einer von diesen.
explained-that-card-is-one-c2e7149b = Diese Karte ist eine von diesen.
explained-you-hold-one-of-55a0f89d = Du hast eine dieser Karten auf der Hand. Nur für Aktionen, Ereignisse und Auslöser.
explained-one-of-these-diseases-af9bf021 = Eine dieser Seuchen ist geheilt.
explained-one-of-these-roles-8a484a95 = Eine dieser Rollen ist im Team.
explained-the-game-has-this-c2dd9ec8 = Das Spiel hat diese Option.
explained-the-turn-is-at-46bb9bb4 = Der Zug steht an diesem Punkt.
explained-such-as-2-2-415898b2 = Etwa 2, 2+ oder 0-3.
explained-this-does-not-hold-017aefe8 = Das trifft nicht zu.
explained-one-of-these-holds-16f8ab3c = Eines davon trifft zu.
explained-each-of-these-that-fc4e52da = Jede von diesen. Sonst diese Stadt, falls es eine gibt, oder deine.
explained-instead-the-player-picks-0bf8b3eb = Stattdessen: Der Spieler wählt eine von diesen.
explained-chance-picks-6794b523 = Der Zufall wählt.
explained-each-city-s-own-8073b06a = Ohne Angabe die eigene Farbe jeder Stadt.
explained-an-eradicated-disease-comes-8d167a2a = Eine ausgerottete Seuche kehrt zurück.
explained-it-happens-only-if-2542eb1e = Es geschieht nur, wenn das zutrifft.
explained-sends-so-many-cubes-dca7b0e5 = Schickt so viele Würfel über jede Verbindung einer Stadt, wie bei einem Ausbruch, aber ohne Ausbruch dort.
explained-that-city-if-there-5d730b63 = Diese Stadt, falls es eine gibt, sonst deine.
explained-that-city-s-own-39d45c5f = Ohne Angabe die eigene Farbe dieser Stadt.
explained-removes-up-to-so-719ca8fc = Entfernt aus jeder Stadt bis zu so viele Würfel einer Farbe.
explained-each-of-these-if-52c0852b = Jede von diesen. Ohne Angabe wählt der Spieler eine.
explained-treats-there-as-your-984e6694 = Behandelt dort, wie es deine Aktion „Behandeln“ täte.
explained-finds-a-cure-with-abd70205 = Entdeckt ein Heilmittel, ohne Karten.
explained-a-cure-is-lost-7f0c17f1 = Ein Heilmittel geht verloren, und mit ihm eine Ausrottung.
explained-cubes-leave-the-supply-e6639290 = Würfel verlassen den Vorrat für immer.
explained-of-each-of-these-6ca2bb30 = Von jeder dieser Farben.
explained-moves-pawns-d5e1869d = Bewegt Figuren.
explained-builds-a-station-moving-eb64c03e = Baut ein Labor und verlegt eines, wenn keines übrig ist.
explained-removes-a-station-e8f55ddd = Entfernt ein Labor.
explained-places-markers-as-far-96377bb6 = Legt Marker, soweit Platz ist.
explained-for-a-marker-on-189c5427 = Für einen Marker auf Städten. Diese Stadt, falls es eine gibt, sonst deine.
explained-for-a-token-on-97fb6e75 = Für ein Plättchen bei Spielern. Ohne Angabe du.
explained-one-or-all-its-930c24b7 = Ohne Angabe einer, oder alle seine Ladungen.
explained-takes-markers-or-charges-56a957cb = Nimmt Marker oder Ladungen weg.
explained-you-discard-from-your-f6997d01 = Du wirfst von deiner Hand ab.
explained-how-many-or-all-d752324a = Wie viele, oder alle.
explained-you-give-a-card-6d1249f1 = Du gibst eine Karte von deiner Hand ab.
explained-you-take-a-card-e4f58592 = Du nimmst eine Karte vom Spieler-Ablagestapel.
explained-from-this-player-s-3a17362d = Stattdessen von der Hand dieses Spielers, der die Karte wählt.
explained-you-draw-player-cards-9414c14b = Du ziehst jetzt Spielerkarten. Eine, die auf keine Hand darf, bleibt offen oben liegen.
explained-ends-a-lasting-card-f0456b40 = Beendet eine Dauerkarte, die kein Ereignis ist.
explained-discards-an-infection-card-c4c7c90a = Wirft eine Infektionskarte ab, ohne Würfel zu legen. Ihre Stadt und Farbe werden „diese Stadt“ und „diese Farbe“.
explained-everyone-sees-up-to-d811d309 = Alle sehen bis zu 12 oberste Karten eines Stapels.
explained-starts-in-the-infection-45dcf792 = beginnt auf dem Infektions-Ablagestapel
explained-shuffled-into-the-player-fd6719a3 = wird nach dem Austeilen in den Spielerstapel gemischt
explained-only-an-infection-card-bf8bee44 = Abwerfen lässt sich nur eine Infektionskarte.
explained-these-cities-cards-leave-89b12e42 = Die Karten dieser Städte verlassen den Infektions-Ablagestapel.
explained-infection-cards-that-were-e42db23a = Beiseitegelegte Infektionskarten kommen auf den Ablagestapel.
explained-shuffles-the-infection-discards-0b942f43 = Mischt die Infektionsablage und legt sie oben auf den Stapel.
explained-the-current-player-gains-96743cdb = Der aktive Spieler erhält Aktionen oder verliert sie bei einem Minus, sofern die Karten noch nicht gezogen sind.
explained-moves-the-outbreak-marker-99153571 = Rückt den Ausbruchsmarker vor, bei einem Minus zurück.
explained-the-team-wins-whatever-d5448bd2 = Das Team gewinnt, ungeachtet seiner Heilmittel und seines Ziels.
explained-the-team-loses-5a2758b6 = Das Team verliert.
explained-picks-things-for-the-6013ed33 = Wählt etwas für den Rest dieser Liste, der entfällt, wenn es nichts zu wählen gibt. Eine gewählte Karte wird allen gezeigt.
explained-the-player-may-stop-f95f23db = Der Spieler darf stattdessen aufhören.
explained-the-player-picks-one-93c7039a = Der Spieler wählt eine von mehreren benannten Listen.
explained-rolls-up-to-three-0c60c28c = Wirft bis zu drei Spielwürfel mit bis zu 20 Seiten.
explained-a-list-for-each-93bcd14c = Eine Liste für jede Summe oder jeden Bereich, bei dem etwas geschieht.
explained-one-list-or-another-3a841293 = Die eine Liste oder die andere.
explained-a-list-for-each-e0909cb5 = Eine Liste, der Reihe nach für jede Stadt, jede Farbe oder jeden Spieler.
explained-in-actions-or-turn-644830df = In Aktionen, oder der ganze Zug. Eine kostenlose geht im eigenen Zug, und zwar einmal pro Zug, wenn kein Limit mehr erlaubt.
explained-the-players-who-may-e09c5b8f = Die Spieler, die sie nutzen dürfen.
explained-what-the-player-picks-d72b3b5c = Was der Spieler als Teil des Schritts wählt.
explained-the-player-need-not-3b4855f6 = Das muss der Spieler nicht wählen.
explained-what-it-takes-besides-48f2db66 = Was es außerdem kostet.
explained-it-can-be-used-f40ac4c8 = Es lässt sich nur nutzen, wenn das zutrifft.
explained-what-it-does-it-74da55bd = Was es bewirkt. Es lässt sich nur nutzen, wenn der erste Effekt etwas bewirken würde.
explained-what-a-player-is-7a806138 = Was ein Spieler erfährt, der es nicht nutzen kann.
explained-how-often-in-a-b3a9e7b7 = Wie oft pro Zug.
explained-how-often-in-a-bf1cf7ab = Wie oft pro Partie.
explained-rules-about-this-move-b80f91a5 = Regeln für diesen Schritt gelten auch dafür.
explained-its-button-in-which-cd56cfe8 = Der Knopf, in dem { "{" }city{ "}" }, { "{" }color{ "}" }, { "{" }player{ "}" } und { "{" }card{ "}" } für das Gewählte stehen.
explained-its-line-in-the-46bf3efd = Die Zeile im Verlauf, in der { "{" }you{ "}" } der Spieler ist.
explained-the-cities-that-it-23094956 = Die Städte, um die es geht.
explained-the-colors-that-it-17fba208 = Die Farben, um die es geht.
explained-the-players-that-it-362140f7 = Die Spieler, um die es geht. Bei einer Rolle ohne Angabe du.
explained-it-applies-only-while-aca05b40 = Es gilt nur, solange das zutrifft.
explained-the-cards-that-it-f4edcecd = Die Karten, um die es geht.
explained-you-may-decline-02217396 = Du darfst ablehnen.
explained-actions-counted-as-a-3607e3e0 = Aktionen, gezählt zu Beginn eines Zuges.
explained-the-hand-limit-which-32d6bff5 = Das Handlimit, das sofort gilt.
explained-cards-for-a-cure-f027c8a2 = Karten pro Heilmittel.
explained-cards-of-a-cure-834e4d35 = Karten eines Heilmittels, die von Städten mit der Seuche sein müssen.
explained-cubes-that-a-treatment-fa00c573 = Würfel, die eine Behandlung entfernt.
explained-cards-in-the-draw-f1bfce04 = Karten in der Nachziehphase.
explained-the-infection-rate-e4bf3067 = Die Infektionsquote.
explained-cards-in-an-infect-458d558c = Karten in einer Infektionsphase.
explained-cubes-for-a-card-deaba891 = Würfel für eine Karte der Infektionsphase.
explained-cubes-for-an-epidemic-917c5018 = Würfel für die Stadt einer Epidemie.
explained-cubes-for-a-mutation-d81bdc45 = Würfel für eine Mutationskarte.
explained-cubes-that-an-outbreak-499b61a9 = Würfel, die ein Ausbruch über jede Verbindung schickt.
explained-steps-of-the-marker-232247f9 = Felder, die der Marker bei einem Ausbruch vorrückt.
explained-adds-this-or-with-a7cd927e = Addiert das oder zieht es bei einem Minus ab.
explained-sets-it-3975736a = Legt die Zahl fest.
explained-the-city-that-the-88ea5c37 = Die Stadt, die der Schritt nennt, sonst die des Spielers.
explained-the-city-in-which-ef5d23ae = Die Stadt, in der die Figur steht.
explained-what-each-then-costs-86c3b875 = Was jede dann kostet.
explained-each-use-takes-one-61d1ad85 = Jede Nutzung verbraucht eines davon und hält für den Rest dieser Infektionskarte.
explained-its-line-in-the-2bb3e2be = Die Zeile im Verlauf, mit { "{" }city{ "}" } und { "{" }color{ "}" }.
explained-the-usual-way-is-b01801ee = Der übliche Weg ist versperrt.
explained-you-may-move-these-0fcaed9e = Du darfst die Figuren dieser Spieler auf den üblichen Wegen bewegen wie deine eigene.
explained-on-a-role-these-e7ab6fe3 = Bei einer Rolle: Die Karten dieser Städte dürfen in jeder gemeinsamen Stadt von deiner Hand gegeben oder genommen werden.
explained-what-these-cards-or-8610e448 = Was diese Karten oder Marker verbieten, gilt nicht.
explained-while-the-player-is-60320e1e = Solange der Spieler in einer von diesen steht.
explained-the-format-1-a41cef9f = Das Format: 1.
explained-the-ruleset-that-it-a13ff386 = Das Regelwerk, auf dem es aufbaut, oder eine Liste derer, zu denen es passt.
explained-shipped-packs-that-it-0b7b8f57 = Mitgelieferte Pakete, auf denen es aufbaut.
explained-a-board-of-its-db496f02 = Ein eigener Spielplan oder Änderungen an dem des Regelwerks.
explained-names-for-sets-of-df38a6f9 = Namen für Gruppen von Städten.
explained-numbers-of-its-own-49add2c9 = Eigene Zahlen, die zu Einstellungen werden. Der Name eines Reglers ist eine Menge.
explained-a-sentence-or-two-b108a7f4 = Ein, zwei Sätze für das Einrichten der Partie.
explained-built-in-options-that-34601936 = Eingebaute Optionen, die dann immer an sind, etwa mutation.
explained-by-color-naming-purple-d9d75e60 = Nach Farbe. Wird Lila genannt, kommt es ins Spiel.
explained-built-in-roles-and-e23c7e9e = Eingebaute Rollen und Ereignisse von außerhalb des Regelwerks.
explained-roles-cards-actions-and-cd4a3093 = Rollen, Karten, Aktionen und Phasen, die wegfallen.
explained-markers-tokens-and-tracks-d1842a6a = Marker, Plättchen und Leisten, nach Namen.
explained-new-roles-by-name-7e778a6f = Neue Rollen, nach Namen.
explained-new-events-by-name-8541741e = Neue Ereignisse, nach Namen. Jedes ist im Stapel, außer events-per-player ist gesetzt.
explained-cards-that-act-when-46254521 = Karten, die beim Ziehen wirken, nach Namen.
explained-actions-for-every-player-8f9e620c = Aktionen für alle Spieler, nach Namen.
explained-new-steps-of-the-69a134af = Neue Phasen des Zuges, nach Namen.
explained-rules-that-always-hold-82cf8c9d = Regeln, die immer gelten.
explained-options-of-its-own-23febbd3 = Eigene Optionen, nach Namen.
explained-for-each-language-such-0fda920f = Für jede Sprache, etwa es, die eigenen Texte des Pakets mit ihren Übersetzungen.
explained-the-lowest-value-98113af1 = Der kleinste Wert.
explained-the-highest-77d94ca5 = Der größte.
explained-what-the-set-up-b57da463 = Wie er beim Einrichten heißt.
explained-without-a-cure-it-de42d5b9 = Ohne Heilmittel ist sie auch nicht zum Sieg nötig.
explained-its-cure-is-needed-4e51c89b = Ihr Heilmittel ist zum Sieg nötig.
explained-to-win-it-must-da983521 = Zum Sieg muss sie geheilt oder vom Spielplan verschwunden sein.
explained-its-own-supply-4a9cb7c5 = Ihr eigener Vorrat.
explained-the-cubes-of-the-cc0d9794 = Die Würfel der zuerst aufgedeckten Städte, bis zu 12 Städte.
explained-the-infection-rate-after-6518b383 = Die Infektionsquote nach 0, 1, 2 und mehr Epidemien.
explained-cards-dealt-to-each-515c0386 = Startkarten pro Spieler, nach Spielerzahl von 2 bis 5. Mit anderen Zahlen lässt sich nicht spielen.
explained-the-events-are-drawn-0694ba5e = Die Ereignisse werden verdeckt aus allen gezogen.
explained-how-many-the-box-dce5c313 = Wie viele in der Schachtel sind.
explained-the-pawns-and-the-e73ec230 = Die Figuren und das erste Labor beginnen in einer zufälligen von diesen.
explained-so-many-of-the-82f4071e = So viele der nötigen Heilmittel genügen.
explained-they-win-only-while-23e6c44b = Das Team gewinnt nur, solange das zutrifft.
explained-one-player-must-have-460c01d9 = Ein Spieler muss sie haben.
explained-a-dealt-team-has-b3596b2f = Ein ausgelostes Team hat eine von diesen.
explained-what-players-call-one-da631279 = Wie die Spieler einen nennen, wenn nicht nach seinem Schlüssel.
explained-on-the-table-it-3b2f1e2b = Auf dem Tisch ist es eine Leiste.
explained-how-many-one-place-f069f165 = Wie viele ein Ort fasst: bis zu 9 in einer Stadt. Ohne Angabe einer in einer Stadt und 99 anderswo.
explained-what-the-table-s-e55097b6 = Was der Spielaufbau statt der üblichen Stufen anbietet, die leichteste zuerst.
explained-how-many-there-are-c060bbb7 = Wie viele es gibt. Ohne Angabe unbegrenzt.
explained-with-none-left-the-2578f221 = Ist keiner übrig, nimmt der Spieler einen aus einer anderen Stadt.
explained-what-happens-when-one-ed3d27f2 = Was geschieht, sobald ein Ort so viele hat. Dieser Ort ist „diese Stadt“ oder „du“.
explained-all-of-them-are-8323569a = Dann werden alle entfernt.
explained-once-before-the-first-1caf732c = Einmal, vor dem ersten Zug.
explained-a-turn-starts-2a4a59b7 = Ein Zug beginnt.
explained-the-actions-are-over-7dc19f27 = Die Aktionen sind vorbei.
explained-a-player-card-is-415dc1a1 = Eine Spielerkarte wird gezogen.
explained-an-epidemic-is-fully-b1a4f841 = Eine Epidemie ist ganz ausgeführt. Sie nennt die Stadt, die sie getroffen hat.
explained-an-infect-step-begins-a65a8c1c = Eine Infektionsphase beginnt.
explained-a-city-s-card-ec15030f = Die Karte einer Stadt ist in der Infektionsphase ausgeführt.
explained-a-turn-ends-3c788937 = Ein Zug endet.
explained-a-pawn-enters-a-9cee57a4 = Eine Figur betritt eine Stadt, egal wie.
explained-a-pawn-has-left-1782cd33 = Eine Figur hat „diese Stadt“ verlassen, und „deine Stadt“ ist ihr Ziel.
explained-a-player-discards-a-decddac4 = Ein Spieler wirft eine Karte ab, auch um damit zu bezahlen.
explained-a-player-has-treated-74ac415a = Ein Spieler hat behandelt.
explained-a-station-is-built-4e4e2a3c = Ein Labor wird gebaut.
explained-a-cure-is-found-0e22d027 = Ein Heilmittel wird entdeckt.
explained-a-disease-is-eradicated-b2b34523 = Eine Seuche wird ausgerottet.
explained-a-city-breaks-out-e9b37c7d = In einer Stadt gibt es einen Ausbruch. Die Effekte folgen, wenn seine Kette vorbei ist.
explained-words-of-your-own-7037fb95 = Deine eigenen Worte, die nach der Regel stehen.
explained-what-holds-while-it-f1fb7c82 = Was gilt, solange die Karte offen liegt.
explained-a-moment-or-a-0fc4eae4 = Ein Zeitpunkt oder ein Verb, wie bei „Wenn“
explained-the-current-player-s-2cc52990 = der nächste Zug des aktiven Spielers beginnt
explained-one-of-its-triggers-6115ecd4 = einer ihrer Auslöser, eine ihrer Aktionen oder ein „Verhindern“ hat etwas bewirkt
explained-another-card-of-its-ef52ab7b = eine andere Karte ihres Stapels tritt in Kraft
explained-what-happens-then-2c22b6d3 = Was dann geschieht.
explained-how-many-such-cards-deab04ab = Wie viele solche Karten es gibt.
explained-one-of-all-such-8ae28063 = von allen solchen Karten kommt je eine verdeckt in den Teilstapel jeder Epidemie
explained-takes-the-place-of-e83dc190 = ersetzt eine gewöhnliche Epidemie und wirkt nach deren Würfeln, in dieser Stadt
explained-joins-the-epidemics-of-7a46bfb5 = kommt zu den Epidemien des virulenten Stamms und gilt bis zum Ende
explained-what-it-does-when-e028d981 = Was sie beim Ziehen bewirkt.
explained-what-players-call-it-2e2ff488 = Wie die Spieler es nennen, wenn nicht nach seinem Schlüssel.
explained-what-the-table-says-0e8b0082 = Was der Tisch sagt, während er wartet.
explained-what-goes-on-3c507a79 = Was weiterführt.
explained-from-your-hand-898a6491 = Von deiner Hand.
explained-from-the-player-discard-273fd063 = Vom Spieler-Ablagestapel.
explained-cards-from-your-hand-920cce31 = Karten von deiner Hand.
explained-a-card-that-you-8760fabc = Eine Karte, die du vorzeigst und behältst.
explained-a-marker-from-your-72427474 = Ein Marker aus deiner Stadt, von dir oder vom Tisch.
explained-how-many-to-discard-825d0fe6 = Wie viele abgeworfen oder ausgegeben werden.
explained-cards-of-the-disease-f1da0abf = Karten in der Farbe der Seuche.
explained-cards-of-each-other-331a7c56 = Karten jeder anderen Farbe.
explained-cards-of-any-color-e3227fe3 = Karten beliebiger Farbe.
explained-two-cards-of-another-b9e73a60 = Zwei Karten einer anderen Farbe ersetzen eine der eigenen.
explained-where-it-works-at-57a47c51 = Wo es geht. Ohne Angabe bei einem Labor.
explained-where-the-pawns-and-5c18ab83 = Wo die Figuren und das erste Labor beginnen. Ohne Angabe die erste Stadt.
explained-names-for-the-diseases-ce78c499 = Namen für die Seuchen, nach Farbe.
explained-further-links-each-a-63ac08ff = Weitere Verbindungen, jede eine Liste aus zwei Städten.
explained-links-to-take-away-9b958cad = Verbindungen, die wegfallen.
explained-these-cities-and-all-94142d96 = Diese Städte und alle in einigen Verbindungen Umkreis.
explained-the-cities-at-these-9f8d5070 = Die Städte an diesen Stellen des Infektions-Ablagestapels.
explained-whoever-has-the-role-1b602b31 = Wer die Rolle hat, die Karte spielt oder unter die Regel fällt.
explained-a-number-in-the-ab95a4be = Eine Zahl im Spiel, etwa von Würfeln, Karten oder Markern.
explained-a-number-in-the-81cc941b = Eine Zahl im Spiel liegt in einem Bereich.
explained-places-cubes-which-may-a2f90b78 = Legt Würfel, was Ausbrüche auslösen kann.
explained-what-the-player-s-3b175f1c = Wie die Wahl des Spielers heißt.
explained-the-button-for-the-c4a2860b = Der Knopf für die Wahl des Spielers.
explained-the-log-s-line-30f0bff4 = Die Zeile im Verlauf für die Wahl des Spielers.
explained-if-not-each-is-d17ff2ff = Wenn nicht, wird jede sofort abgeworfen.
explained-each-of-these-players-094a08aa = Jeder dieser Spieler tut etwas.
explained-does-something-up-to-d710ecb7 = Tut etwas bis zu 12-mal.
explained-something-more-to-spend-938b2ca3 = Etwas Neues, wofür man eine Aktion ausgeben kann.
explained-it-is-free-and-1c0e8520 = Sie ist kostenlos und geht immer dann, wenn ein Ereignis ginge.
explained-something-happens-at-a-60c49df3 = Etwas geschieht in einem bestimmten Moment, etwa wenn ein Zug beginnt.
explained-more-or-fewer-actions-b575ff45 = Mehr oder weniger Aktionen, Handkarten, Karten für ein Heilmittel, Würfel und so weiter.
explained-rules-out-an-action-f9f0816c = Verbietet eine Aktion, ein Ereignis oder das Betreten oder Verlassen einer Stadt.
explained-an-action-takes-longer-724740df = Eine Aktion dauert länger.
explained-stops-cubes-or-outbreaks-38f4897d = Hält Würfel oder Ausbrüche auf.
explained-another-set-of-cards-af715423 = Andere Karten, mit denen sich ein Heilmittel entdecken lässt.
explained-all-the-powers-of-10909118 = Alle Fähigkeiten einer Standardrolle.
explained-the-game-s-own-7c3edfc5 = Die Zahlen des Spiels selbst, etwa die Karten für ein Heilmittel.
explained-powers-that-hold-for-b19dedec = Fähigkeiten, die für alle gelten, die ganze Partie lang.
explained-one-marker-to-a-6c4260e0 = Ein Marker je Ort, der so oft benutzt werden kann.
explained-the-rules-that-hold-cf97a403 = Die Regeln, die dort gelten, wo der Marker liegt, oder für den, der ihn hat.
