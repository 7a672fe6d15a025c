### Eine Partie beginnen, ihre Uhr und ihr Formular.

language = de
decimal-point = ,

action-new-game = Neue Partie…
new-title = Neue Partie
new-rules = Regeln
new-standard = Standard
new-chess960 = Chess960
new-zurich = Zürich
new-position = Anfangsstellung
new-draft = Gemeinsam wählen
new-random = Zufällig
new-given = Nummer, Buchstaben
new-given-field = Grundreihe
new-given-example = 49, LSSLTDKT oder BNNBRQKR
new-players = Spieler
new-as-white = Ich habe Weiß
new-as-black = Ich habe Schwarz
new-two-people = Zwei Personen
new-name = Name für { $side }
new-tournament = Turnierpartie: Das Gerät ist nur Schiedsrichter, die Tasten sind gesperrt
new-clock = Uhr
new-no-clock = Ohne Uhr
new-own-clock = Andere Zeit
new-move-limit = Remis nach Zug Nummer
new-start = Partie beginnen

unit-minutes = Minuten
unit-seconds = Sekunden
unit-increment = s pro Zug
time-control = { $base } + { $increment } s

action-start-clock = Uhr starten
action-pause-clock = Uhr anhalten
action-correct-clock = Korrigieren…
clock-title = Uhr korrigieren
clock-set = Stellen
clock-of = Uhr von { $side }: { $time }

confirm-title = Turnierpartie
confirm-take-back = In einer Turnierpartie zurücknehmen? Beide Spieler sollten einverstanden sein.
confirm-take-back-yes = Zurücknehmen
confirm-draw = Sind beide Spieler mit Remis einverstanden?
confirm-draw-yes = Remis vereinbaren
confirm-leave = Diese Turnierpartie verlassen? Sie bleibt unter „Partien“ erhalten.
confirm-leave-yes = Partie verlassen
resign-title = Wer gibt auf?
resign-side = { $side } gibt auf

moves-position = Stellung { $number } · { $letters }
moves-draft = Aufstellung
setting-notation = Notation
notation-by-game = Nach Sprache und Regeln
notation-english = Englisch: Nf3, O-O
notation-german = Deutsch: Sf3, 0-0
notation-zurich = Zürich: Sf3, 0-0h

action-save-score-sheet = Partieformular sichern…
page-kind = Webseite
sheet-file-name = partieformular
sheet-title = Partieformular
sheet-event = Turnier
sheet-round = Runde
sheet-date = Datum
sheet-clock = Bedenkzeit
sheet-first-rank = Grundreihe von Weiß
sheet-start = Anfangsstellung
sheet-result = Ergebnis
sheet-white-signs = Unterschrift Weiß
sheet-black-signs = Unterschrift Schwarz
sheet-arbiter-signs = Unterschrift Schiedsrichter
