### Ein echtes Brett an einem seriellen Anschluss.

## Die Verbindung: wenige Worte für die Statuszeile, und bei einer Störung die Abhilfe

link-none = Kein Brett
link-opening = Verbinde mit { $port }…
link-connected = { $detail } verbunden
link-missing = Anschluss nicht gefunden
    .remedy = Den Anschluss { $port } gibt es nicht. Stecken Sie das Brett ein oder wählen Sie einen anderen.
link-no-permission = Keine Berechtigung
    .remedy = Sie dürfen { $port } nicht öffnen. Führen Sie unter Linux „sudo usermod -aG dialout $USER“ aus (unter Arch heißt die Gruppe uucp) und melden Sie sich neu an.
link-busy = Der Anschluss ist belegt
    .remedy = Ein anderes Programm benutzt { $port }. Schließen Sie serielle Monitore und weitere Enterprise-Fenster. Nach dem Einstecken kann ModemManager den Anschluss zehn Sekunden lang belegen.
link-silent = Das Brett antwortet nicht
    .remedy = An { $port } antwortet nichts. Prüfen Sie, ob das der Anschluss des Bretts ist und ob seine Firmware aufgespielt ist und mit 57600 Baud spricht.
link-other-protocol = Das Protokoll ist neuer
    .remedy = Das Brett an { $port } spricht die Protokollversion { $detail }, die dieses Enterprise nicht kennt. Aktualisieren Sie Enterprise oder spielen Sie die mitgelieferte Firmware auf.
link-lost = Brett getrennt
    .remedy = Das Brett an { $port } ist weg. Stecken Sie es wieder ein, und die Partie geht weiter.
link-other = Anschluss lässt sich nicht öffnen
    .remedy = { $port } lässt sich nicht öffnen: { $detail }. Prüfen Sie, ob es ein serieller Anschluss ist, und stecken Sie das Brett neu ein.

ports-none = Kein serieller Anschluss gefunden. Stecken Sie das Brett mit einem Datenkabel ein.
port-used-last = zuletzt benutzt

## Der Bretttest

check-fitted = Welche Tasten und Lämpchen hat das Brett?
check-press = Drücken Sie { $switch }.
check-press-again = Das kam als { $other } an. Drücken Sie { $switch } noch einmal.
check-lit = Leuchtet das Lämpchen { $lamp }? Dann drücken Sie irgendein Feld.
check-done = Der Test ist beendet.
check-sound = Alle Schalter und Lämpchen funktionieren.
check-corrected = Das Brett ist gespiegelt oder gedreht verdrahtet. Das ist jetzt ausgeglichen und wird gemerkt.

finding-stuck = { $first } bleibt geschlossen. Suchen Sie nach einem klemmenden Kontakt oder einer Lötbrücke.
finding-dead-rank = Reihe { $first } ist tot. Prüfen Sie ihre Leitung von den Feldern zum Pin.
finding-dead-file = Linie { $first } ist tot. Prüfen Sie ihre Leitung von den Feldern zum Pin.
finding-swapped-ranks = Die Leitungen der Reihen { $first } und { $second } sind vertauscht.
finding-swapped-files = Die Leitungen der Linien { $first } und { $second } sind vertauscht.
finding-dead-switch = { $first } reagiert nicht. Prüfen Sie den Kontakt und seine Lötstellen.
finding-miswired = { $first } kommt als { $second } an. Prüfen Sie, ob ihre Leitungen vertauscht sind.
finding-dark-lamp = Das Lämpchen { $first } bleibt dunkel. Prüfen Sie seine Lötstellen und seine Polung.
finding-wrong-lamp = Statt { $first } leuchtet { $second }. Prüfen Sie, ob ihre Leitungen vertauscht sind.

## Der Test im Terminal

check-no-port = Kein Brett gefunden. „enterprise board list“ zeigt die Anschlüsse; nennen Sie einen mit --port.
check-no-input = Der Test braucht eine Antwort auf der Standardeingabe.
check-type-fitted = Die Eingabetaste heißt: alle. Oder tippen Sie „none“ (keine), „keys“ (Tasten), „lamps“ (Lämpchen) oder einzelne davon:
    { $keys }
    { $lamps }
check-type-press = (Eingabetaste, wenn nichts geschieht)
check-type-lit = (Eingabetaste, wenn keines leuchtet, oder tippen Sie das leuchtende)
check-unknown-word = „{ $word }“ ist keine Antwort auf diese Frage.
check-faults = { $count ->
    [one] Der Test hat einen Fehler gefunden.
   *[other] Der Test hat { $count } Fehler gefunden.
}

## Das Fenster

menu-board = Brett
link-automatic = Automatisch verbinden
link-arrange = Figuren aufstellen
link-check = Brett testen…
link-skip = Auslassen
link-continue = Weiter mit der Maus

check-title = Bretttest
check-keys = Tasten
check-lamps = Lämpchen
check-begin = Beginnen
check-refit = Ausstattung ändern
check-no-response = Nichts geschieht
check-is-lit = Es leuchtet
check-none-lit = Keines leuchtet
check-other-lit = Ein anderes
check-wire = Auf der Leitung
check-from-board = Brett
check-from-host = Computer
check-open = Schalter { $switch }: offen
check-closed = Schalter { $switch }: geschlossen
check-worked = Schalter { $switch }: funktioniert
check-failed = Schalter { $switch }: fehlerhaft
