window-title = Enterprise
with-shortcut = { $purpose } ({ $keys })
keyboard = { $key ->
    [Ctrl] Strg
    [Shift] ⇧
    [Left] Links
    [Right] Rechts
    [Up] Auf
    [Down] Ab
    [Home] Pos1
    [End] Ende
    [PageUp] Bild auf
    [PageDown] Bild ab
    [Delete] Entf
   *[other] { $key }
}

## Menüs und Reiter

menu-game = Partie
menu-position = Stellung
menu-settings = Optionen
menu-help = Hilfe
menu-recent = Zuletzt geöffnet
tab-play = Spielen
tab-learn = Lernen
tab-review = Analyse
tab-games = Partien
tab-solve = Lösen

action-undo = Zurück
action-undo-purpose = Zurück zu Ihrem letzten Zug
action-offer-draw = Remis bieten
action-claim-draw = Remis fordern
action-resign = Aufgeben
action-flip = Ansicht drehen
action-look-first = Anfang der Partie
action-look-back = Voriger Zug
action-look-forward = Nächster Zug
action-look-last = Letzter Zug
action-play-from-here = Ab hier spielen
action-play-from-here-purpose = Von dieser Stellung aus weiterspielen. Die späteren Züge bleiben als Variante
action-copy-fen = FEN kopieren
action-copy-pgn = PGN kopieren
action-review = Analysieren
action-pose = Diese Stellung lösen
action-enter-fen = Mit einer FEN beginnen…
action-open = Öffnen…
action-open-by-path = Über den Pfad öffnen…
action-save = Sichern unter…
action-save-by-path = Über den Pfad sichern…
action-help = Anleitung
action-about = Über Enterprise
action-quit = Beenden

setting-sound = Ton
setting-reply-at-once = Sofort antworten
setting-mover = Ich ziehe die Figuren des Computers
setting-mate-depth = Längstes Matt auf Stufe H
setting-mate-in = Matt in { $moves }
setting-theme = Aussehen
theme-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
setting-language = Sprache
language-english = English
language-german = Deutsch

## Das Gehäuse. Jede Taste hat ihre Aufschrift, ihren Namen in Menüs und ihre Erklärung.

key-new-game-legend = NEUES SPIEL
key-new-game = Sofort neue Partie
key-new-game-purpose = Eine neue Partie beginnen. Diese bleibt unter „Partien“ erhalten
key-take-back-legend = ZURÜCK
key-take-back = Zug zurück
key-take-back-purpose = Einen Zug zurücknehmen oder das Nachdenken des Computers abbrechen
key-enter-pos-legend = STELLUNG
key-enter-pos = Stellung aufbauen
key-enter-pos-purpose = Eine Stellung aufbauen oder den Aufbau beenden
key-multi-move-legend = ZU ZWEIT
key-multi-move = Zu zweit
key-multi-move-purpose = Für beide Seiten ziehen, mit dem Computer als Schiedsrichter
key-hint-legend = TIPP
key-hint = Tipp
key-hint-purpose = Einen guten Zug zeigen
key-sound-legend = TON/FARBE
key-sound = Ton oder Farbe
key-sound-purpose = Den Ton aus- oder einschalten. Beim Aufbauen die Farbe wechseln
key-level-legend = STUFE
key-level = Stufe
key-level-purpose = Die Stufe zeigen. Nochmals drücken wählt die nächste
key-move-legend = ZUG
key-move = Computer zieht
key-move-purpose = Den Computer für die Seite am Zug spielen oder sofort ziehen lassen
-piece-key-purpose = Zeigen, wo die { $pieces } stehen, oder die Figur zum Aufbauen wählen
-promotion-key-purpose = Zeigen, wo die { $pieces } stehen, oder die Figur zum Aufbauen oder Umwandeln wählen
key-king-legend = KÖNIG
key-king = König
key-king-purpose = { -piece-key-purpose(pieces: "Könige") }
key-queen-legend = DAME
key-queen = Dame
key-queen-purpose = { -promotion-key-purpose(pieces: "Damen") }
key-rook-legend = TURM
key-rook = Turm
key-rook-purpose = { -promotion-key-purpose(pieces: "Türme") }
key-bishop-legend = LÄUFER
key-bishop = Läufer
key-bishop-purpose = { -promotion-key-purpose(pieces: "Läufer") }
key-knight-legend = SPRINGER
key-knight = Springer
key-knight-purpose = { -promotion-key-purpose(pieces: "Springer") }
key-pawn-legend = BAUER
key-pawn = Bauer
key-pawn-purpose = { -piece-key-purpose(pieces: "Bauern") }
multi-move-on = EIN

switch-off = AUS
switch-off-purpose = Ausschalten. Die Partie bleibt unter „Partien“ erhalten, und EIN beginnt eine neue
switch-on = EIN
switch-on-purpose = Einschalten
switch-save = PAUSE
switch-save-purpose = Unterbrechen. Auf EIN geht es hier weiter

lamp-white = WEISS
lamp-black = SCHWARZ
lamp-check = SCHACH
lamp-draw-mate = REMIS/MATT
lamp-enter-pos = STELLUNG
lamp-off = Lämpchen { $name }: aus
lamp-lit = Lämpchen { $name }: leuchtet
lamp-blinking = Lämpchen { $name }: blinkt

square-plain = { $square }, { $content }
square-selected = { $square }, { $content }, ausgewählt
square-target = { $square }, { $content }, erlaubtes Ziel
square-empty = leer
square-promotion = Umwandlung: { $piece }

## Die eigenen Anweisungen des Fensters, jede mit einem fetten Anfang

looking-back-lead = Rückblick.
looking-back = Ein Klick aufs Brett führt zur Partie zurück. Sie können auch ab hier spielen.
carrying-out-lead = Der Computer zieht.
carrying-out = Die Lämpchen zeigen die Felder.
taking-back-lead = Zurücknehmen.
taking-back = Die Lämpchen zeigen die Felder.
picking-lead = Umwandlung:
picking = Wählen Sie die neue Figur.
placing-lead = Aufbauen:
placing = Ein Klick auf ein Feld setzt diese Figur, ein zweiter entfernt sie.

## Die Seitenleiste

player-you = Sie
player-unnamed = Spieler
player-waiting = { $side }
player-to-move = { $side } · am Zug
player-thinking = { $side } · denkt nach…
chooser-opponent = Gegner
chooser-level = Stufe
moves-title = Züge
typed-name = Zug eingeben
typed-hint = Zug eingeben, etwa Sf3
typed-not-now = Jetzt lässt sich kein Zug eingeben. Die Zeile unter dem Brett sagt, was als Nächstes kommt.

set-up-title = Stellung aufbauen
set-up-how = Ziehen Sie Figuren aufs Brett oder wieder hinaus. Oder wählen Sie eine und klicken Sie auf Felder.
set-up-clear = Brett leeren
set-up-start = Grundstellung
set-up-turn = Am Zug
set-up-castling = Rochieren darf der
set-up-no-castling = Kein Turm steht zur Rochade bereit
set-up-rook = Turm auf { $square }
set-up-cancel = Abbrechen
set-up-done = Fertig

## Dateien und Meldungen

file-kind-games = Partien und Stellungen
file-kind-pgn = PGN
file-kind-any = Alle Dateien
file-opened = { $name } geöffnet
file-saved = { $name } gesichert
file-appended = Ans Ende von { $name } angefügt
file-replaced = An ihrem Platz in { $name } gesichert
file-exported =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    } in { $name } gesichert
file-exported-faulty =
    { $count ->
        [one] 1 Partie ist fehlerhaft, und { $name } enthält sie nur bis zum Fehler.
       *[other] { $count } Partien sind fehlerhaft, und { $name } enthält jede nur bis zum Fehler.
    }
file-not-saved = { $path } ließ sich nicht sichern: { $cause }. Nichts ist verloren; versuchen Sie einen anderen Ort.
job-open = { $name } wird geöffnet
job-paste = Der eingefügte Text wird gelesen
job-save = { $name } wird gesichert
fen-copied = FEN kopiert
pgn-copied = PGN kopiert
paste-subject = Der eingefügte Text
paste-refused = Hier lassen sich nur Partien, Züge, eine FEN oder der Pfad einer Datei einfügen. { $cause }
message-dismiss = Schließen
message-dismiss-all = Alle { $count } schließen

## Dialoge

dialog-cancel = Abbrechen
dialog-close = Schließen
open-title = Datei öffnen
open-field = Pfad der Datei
open-example = ~/partien.pgn
open-confirm = Öffnen
save-title = Sichern unter
save-field = Pfad der Datei
save-example = ~/partien.pgn
save-confirm = Sichern
save-name-game = partie
save-name-games = partien
fen-title = Mit einer FEN beginnen
fen-field = FEN
fen-example = 8/8/8/4k3/8/8/4P3/4K3 w - - 0 1
fen-confirm = Beginnen
replace-title = Datei ersetzen?
replace-question = { $path } gibt es schon. Der ganze bisherige Inhalt geht verloren.
replace-confirm = Ersetzen

help-learning-title = Neu im Schach?
help-learning = Unter „Lernen“ üben Sie die Regeln und die Tasten auf dem Brett.
help-moving-title = Ziehen
help-moving = Klicken Sie auf eine Figur und dann auf ihr Ziel, oder schieben Sie sie dorthin. Zur Rochade ziehen Sie den König zwei Felder weit oder auf seinen Turm. Für Schwarz drücken Sie zu Beginn ZUG.
help-typing-title = Züge tippen
help-typing = Die Eingabetaste führt ins Zugfeld, Esc wieder hinaus. Sf3, Nf3 und g1f3 gehen alle.
help-board-title = Das Brett ohne Maus
help-board = Mit Tab erreichen Sie das Brett, mit den Pfeiltasten ein Feld, und die Leertaste drückt es.
help-lamps-title = Lämpchen und Tasten
help-lamps = Ein Reihen- und ein Linienlämpchen zeigen auf ein Feld. Die Zeile unter dem Brett sagt, was zu tun ist, und jede Taste erklärt sich, wenn Sie auf sie zeigen.
help-files-title = Ihre Partien
help-files = Alles wird laufend gespeichert. Eine verlassene Partie bleibt unter „Partien“ erhalten. Zum Öffnen ziehen Sie eine PGN-Datei ins Fenster oder fügen eine Partie oder FEN ein.
help-device-keys = Tasten des Geräts
help-games-keys = Unter „Partien“
help-window-keys = Das Fenster

about-version = Enterprise { $version }
about-what = Ein Schachcomputer nach dem Enterprise „S“ von 1984: Felder drücken, Lämpchen lesen.
about-licence = Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewähr. Die Schrift ist Inter, unter der SIL Open Font License.
