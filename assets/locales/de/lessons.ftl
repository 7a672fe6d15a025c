### Der Reiter „Lernen“. Jeder Schritt hat seine Erklärung, seine Aufgabe und einen Satz für danach.

learn-title = Schach lernen
learn-count = { $done } von { $all } Lektionen geschafft. Ihre Partie wartet so lange.
learn-begin = Anfangen
learn-go-on = Weiterlernen
learn-steps = { $count ->
    [one] 1 Schritt
   *[other] { $count } Schritte
}
learn-finished = Geschafft
learn-all = Alle Lektionen
learn-step = Schritt { $number } von { $of }
learn-back = Voriger Schritt
learn-again = Nochmals
learn-next = Weiter
learn-skip = Auslassen
chapter-pieces = Das Brett und die Figuren
chapter-special = Besondere Züge
chapter-ends = Wie eine Partie endet
chapter-chess960 = Chess960
chapter-device = Der Schachcomputer

lesson-board = Das Brett
lesson-board-1 = Das Brett hat acht Linien, a bis h, und acht Reihen, 1 bis 8. Ein Feld heißt nach seiner Linie und seiner Reihe. Genauso zeigen die Lämpchen am Rand auf ein Feld.
    .task = Drücken Sie e4, dann c6, dann h3.
    .done = Jedes Feld hat einen solchen Namen, und mit ihm schreibt man Züge auf.
lesson-board-2 = Jede Seite beginnt mit zwei Türmen in den Ecken, zwei Springern daneben, zwei Läufern, einer Dame und einem König. Davor stehen acht Bauern. Die Dame beginnt auf einem Feld ihrer Farbe.
    .task = Drücken Sie jede Figur, die in der Zeile unter dem Brett genannt wird.
    .done = Das sind alle sechs Arten von Figuren.
lesson-board-3 = Weiß beginnt, danach wird abwechselnd gezogen. Für einen Zug drücken Sie die Figur und dann ihr Zielfeld.
    .task = Ziehen Sie den Bauern von e2 nach e4.
    .done = Schwarz hat geantwortet, und Sie wären wieder am Zug.

lesson-rook = Der Turm
lesson-rook-1 = Der Turm zieht beliebig weit auf seiner Reihe oder seiner Linie.
    .task = Drücken Sie den Turm, um seine Felder zu sehen, und ziehen Sie ihn auf eines davon.
    .done = Auf dem leeren Brett hat ein Turm immer 14 Felder.
lesson-rook-2 = Ein Turm kann nicht springen. Der Computer lehnt einen regelwidrigen Zug ab und sagt, warum.
    .task = Versuchen Sie, den Turm nach d8 zu ziehen.
    .done = Der eigene Bauer hält ihn auf. Springen kann nur der Springer.

lesson-bishop = Der Läufer
lesson-bishop-1 = Der Läufer zieht schräg, so weit der Weg frei ist.
    .task = Ziehen Sie den Läufer auf eines seiner Felder.
    .done = Er stand auf einem dunklen Feld und steht wieder auf einem dunklen.
lesson-bishop-2 = Ein Läufer verlässt seine Farbe nie. Zu einem Feld abseits seiner Diagonalen braucht er zwei Züge.
    .task = Bringen Sie den Läufer in zwei Zügen nach d6.
    .done = Jede Seite hat einen Läufer für die hellen und einen für die dunklen Felder.

lesson-queen = Die Dame
lesson-queen-1 = Die Dame zieht wie ein Turm oder wie ein Läufer. Sie ist die stärkste Figur.
    .task = Ziehen Sie die Dame auf eines ihrer Felder.
    .done = Aus der Mitte erreicht sie 27 Felder.
lesson-queen-2 = Auch die Dame muss in einem Zug auf einer Geraden bleiben.
    .task = Versuchen Sie, sie nach e6 zu ziehen.
    .done = Das wäre ein Springerzug, das Einzige, was sie nicht kann.

lesson-knight = Der Springer
lesson-knight-1 = Der Springer geht zwei Felder geradeaus und eines zur Seite, wie der Buchstabe L.
    .task = Ziehen Sie den Springer auf eines seiner acht Felder.
    .done = Ein Springer wechselt mit jedem Zug die Feldfarbe.
lesson-knight-2 = Der Springer springt über alles, was dazwischen steht.
    .task = Bringen Sie einen Springer über die Bauern hinweg ins Spiel.
    .done = Die übersprungenen Figuren bleiben stehen.

lesson-king = Der König
lesson-king-1 = Der König zieht ein Feld in jede Richtung. Um ihn dreht sich das ganze Spiel: Wer seinen König nicht retten kann, hat verloren.
    .task = Ziehen Sie den König.
    .done = Er ist langsam und braucht Schutz, solange viele Figuren auf dem Brett stehen.
lesson-king-2 = Der König darf nie ein Feld betreten, das die andere Seite angreift.
    .task = Versuchen Sie, ihn nach e4 zu ziehen.
    .done = Aus demselben Grund stehen zwei Könige nie nebeneinander.

lesson-pawn = Der Bauer
lesson-pawn-1 = Ein Bauer zieht ein Feld vorwärts und nie zurück. In seinem ersten Zug darf er zwei Felder gehen.
    .task = Ziehen Sie den Bauern zwei Felder nach e4 und dann eines weiter.
    .done = Von nun an geht er Feld für Feld.
lesson-pawn-2 = Jede Figur direkt vor ihm hält einen Bauern auf.
    .task = Versuchen Sie, den Bauern nach e5 zu ziehen.
    .done = Die beiden Bauern blockieren einander.

lesson-captures = Schlagen
lesson-captures-1 = Eine Figur schlägt, indem sie auf das Feld einer gegnerischen Figur zieht. Diese verlässt das Brett. Einen Schlagzwang gibt es nicht.
    .task = Schlagen Sie den Springer mit dem Turm.
    .done = Zum Schlagen drücken Sie zwei Felder, wie bei jedem Zug.
lesson-captures-2 = Nur der Bauer schlägt anders, als er zieht: ein Feld schräg nach vorn.
    .task = Schlagen Sie mit dem Bauern.
    .done = Er hat die Linie gewechselt und ist nicht mehr blockiert.
lesson-captures-3 = In Bauern gezählt ist ein Springer oder Läufer etwa 3 wert, ein Turm 5 und die Dame 9.
    .task = Schlagen Sie die wertvollste Figur, die Sie erreichen.
    .done = Prüfen Sie vor jedem Schlagen, ob die andere Seite zurückschlagen kann.

lesson-castling = Die Rochade
lesson-castling-1 = Einmal in der Partie dürfen König und Turm gemeinsam ziehen. Der König geht zwei Felder auf den Turm zu, und der Turm springt auf seine andere Seite.
    .task = Rochieren Sie kurz: Ziehen Sie den König nach g1.
    .done = Der König steht sicher hinter seinen Bauern. Auf einem echten Brett versetzen Sie den Turm, ohne zu drücken.
lesson-castling-2 = Das geht auch zur anderen Seite. Der König zieht wieder zwei Felder, und der Turm springt weiter.
    .task = Rochieren Sie lang: Ziehen Sie den König nach c1.
    .done = Der Turm ist auf d1 gelandet.

lesson-no-castling = Verbotene Rochade
lesson-no-castling-1 = Sechs Dinge verbieten die Rochade. Das erste: Zwischen König und Turm steht eine Figur.
    .task = Versuchen Sie, den König nach g1 zu ziehen.
    .done = Sobald der Läufer weg ist, dürfen Sie rochieren.
lesson-no-castling-2 = Das zweite: Der König hat schon gezogen, auch wenn er zurückgekehrt ist.
    .task = Ziehen Sie den König nach f1 und zurück nach e1. Versuchen Sie dann zu rochieren.
    .done = Das Recht ist für immer verloren, nach beiden Seiten.
lesson-no-castling-3 = Das dritte: Dieser Turm hat schon gezogen.
    .task = Ziehen Sie den Turm nach g1 und zurück nach h1. Versuchen Sie dann zu rochieren.
    .done = Mit dem anderen Turm, falls er nicht gezogen hat, ginge es noch.
lesson-no-castling-4 = Das vierte: Der König ist angegriffen. Aus dem Schach heraus wird nicht rochiert.
    .task = Versuchen Sie zu rochieren.
    .done = Ein früheres Schach schadet nicht, solange der König nicht gezogen hat.
lesson-no-castling-5 = Das fünfte: Der König müsste ein angegriffenes Feld überqueren.
    .task = Versuchen Sie zu rochieren.
    .done = Der Läufer bewacht f1.
lesson-no-castling-6 = Das sechste: Der König käme auf einem angegriffenen Feld an.
    .task = Versuchen Sie zu rochieren.
    .done = Kein Zug darf den eigenen König ins Schach stellen.
lesson-no-castling-7 = Diese Regeln über Angriffe gelten nur für den König. Hier greift der Läufer Ihren Turm an.
    .task = Rochieren Sie trotzdem.
    .done = Ein angegriffener Turm darf rochieren, und er darf ein angegriffenes Feld überqueren.

lesson-en-passant = En passant
lesson-en-passant-1 = Mit dem Doppelschritt kommt ein Bauer nicht an einem gegnerischen vorbei. Dieser darf ihn „im Vorbeigehen“ schlagen, als wäre er nur ein Feld gegangen.
    .task = Schlagen Sie nach dem schwarzen Zug den Bauern, indem Sie Ihren nach d6 ziehen.
    .done = Nur bei diesem Schlagen landet man auf einem leeren Feld.
lesson-en-passant-2 = Es gilt: jetzt oder nie.
    .task = Ziehen Sie nach dem schwarzen Zug den König nach b1. Versuchen Sie dann, auf d6 zu schlagen.
    .done = Die Gelegenheit gab es nur einen Zug lang.

lesson-promotion = Die Umwandlung
lesson-promotion-1 = Ein Bauer, der die letzte Reihe erreicht, wird nach Ihrer Wahl zur Dame, zum Turm, zum Läufer oder zum Springer.
    .task = Ziehen Sie den Bauern nach c8 und machen Sie ihn zur Dame.
    .done = Sie dürfen mehrere Damen zugleich haben.
lesson-promotion-2 = Manchmal ist eine andere Figur besser. Auf einem echten Brett drücken Sie ihre Taste zwischen den beiden Feldern.
    .task = Wandeln Sie in einen Springer um, der König und Dame angreift. Schlagen Sie dann die Dame.
    .done = Einen Angriff auf zwei Figuren zugleich nennt man Gabel.

lesson-check = Schach
lesson-check-1 = Ein angegriffener König steht im Schach. Geschlagen wird er nie: Seine Seite muss das Schach sofort abwehren.
    .task = Geben Sie mit dem Turm Schach.
    .done = Das Lämpchen SCHACH leuchtet. Auf ein Schach gibt es drei Antworten.
lesson-check-2 = Die erste Antwort ist die Flucht.
    .task = Ziehen Sie Ihren König aus dem Schach.
    .done = Er musste die Linie des Turms verlassen.
lesson-check-3 = Die zweite: eine Figur dazwischenstellen. Hier kann der König nirgends hin.
    .task = Stellen Sie etwas in den Weg.
    .done = Gegen einen Springer hilft das nicht, denn er springt.
lesson-check-4 = Die dritte und oft beste: den Angreifer schlagen.
    .task = Schlagen Sie den Turm.
    .done = Prüfen Sie alle drei Antworten, bevor Sie sich entscheiden.
lesson-check-5 = Eine Figur, die ihren König abschirmt, darf die Linie nicht verlassen. Sie ist gefesselt.
    .task = Versuchen Sie, den Springer nach c5 zu ziehen.
    .done = Er ist wieder frei, sobald der König zur Seite getreten ist.

lesson-mate = Schachmatt
lesson-mate-1 = Ein Schach ohne Antwort ist matt und gewinnt die Partie. Hier sperren die eigenen Bauern den schwarzen König ein.
    .task = Setzen Sie in einem Zug matt.
    .done = Das ist das Grundreihenmatt. SCHACH und REMIS/MATT leuchten beide.
lesson-mate-2 = Allein kann die Dame nicht mattsetzen. Ihr König nimmt die letzten Felder.
    .task = Setzen Sie in einem Zug matt.
    .done = Einen einsamen König kann die Dame nur am Rand mattsetzen.
lesson-mate-3 = Zwei Türme treiben den König abwechselnd an den Rand: Einer sperrt eine Reihe, der andere gibt auf der nächsten Schach.
    .task = Geben Sie auf b7 Schach und setzen Sie dann mit dem anderen Turm matt.
    .done = Das ist das Treppenmatt.

lesson-stalemate = Patt
lesson-stalemate-1 = Hat die Seite am Zug keinen erlaubten Zug und steht nicht im Schach, ist es patt, und die Partie endet remis.
    .task = Sehen Sie selbst: Ziehen Sie die Dame nach f7.
    .done = Eine Dame mehr und doch nur remis. REMIS/MATT leuchtet, SCHACH aber nicht.
lesson-stalemate-2 = Ist der andere König allein, geben Sie Schach oder lassen Sie ihm ein Feld.
    .task = Machen Sie es besser: Setzen Sie in einem Zug matt.
    .done = Ein Feld weiter macht den ganzen Unterschied.

lesson-draws = Weitere Remisfälle
lesson-draws-1 = Eine Partie ist remis, wenn keine Seite mehr mattsetzen kann: König gegen König, auch mit einem einzelnen Läufer oder Springer.
    .task = Schlagen Sie den Turm.
    .done = Die Partie ist sofort zu Ende.
lesson-draws-2 = Entsteht dieselbe Stellung zum dritten Mal, darf man Remis verlangen. Das rettet hier Weiß, dem ein Turm fehlt.
    .task = Geben Sie auf h5 und auf e8 Schach, und dann noch einmal auf beiden.
    .done = Das ist Dauerschach. Beim fünften Mal würde die Partie von selbst enden.
lesson-draws-3 = Remis verlangen darf man auch nach 50 Zügen beider Seiten ohne Schlagen und ohne Bauernzug. Hier fehlt noch einer.
    .task = Machen Sie irgendeinen Zug mit dem Turm.
    .done = Nach 75 solchen Zügen endet die Partie von selbst. Und auf Remis einigen darf man sich jederzeit.

lesson-draft = Die Aufstellung
lesson-draft-1 = Im Chess960 wird die Grundreihe gemischt, und Schwarz steht spiegelgleich. Nach den Zürcher Regeln wählen die Spieler sie selbst: Schwarz einen Läufer, Weiß den anderen und die Dame, Schwarz beide Springer.
    .task = Treffen Sie die fünf Entscheidungen. Drücken Sie jeweils ein markiertes Feld der 1. Reihe.
    .done = Turm, König und Turm haben die letzten drei Felder besetzt. Es gibt 960 solche Stellungen.

lesson-castling-960 = Die 960-Rochade
lesson-castling-960-1 = Wo sie auch beginnen, König und Turm landen wie im gewöhnlichen Schach: auf g und f oder auf c und d. Für die Rochade drücken Sie den König und dann den Turm.
    .task = Rochieren Sie mit dem Turm auf h1.
    .done = Der König ist fünf Felder weit gezogen. Die sechs Verbote gelten wie immer.
lesson-castling-960-2 = Manchmal tauschen die beiden nur die Plätze.
    .task = Drücken Sie den König, dann den Turm.
    .done = König auf g1, Turm auf f1, wie immer.
lesson-castling-960-3 = Ein König, der schon auf g1 steht, bleibt dort.
    .task = Rochieren Sie.
    .done = Nur der Turm hat gezogen.
lesson-castling-960-4 = Und ein Turm, der schon auf d1 steht, bleibt dort.
    .task = Rochieren Sie.
    .done = Nur der König hat gezogen, nach c1.

lesson-lamps = Die Lämpchen lesen
lesson-lamps-1 = Der Computer zeigt seinen Zug mit zwei Lämpchen: erst seine Figur, dann das Ziel. Auf einem echten Brett drücken Sie beide Felder. Mit der Maus übernimmt das Fenster dies.
    .task = Ziehen Sie den Bauern von d2 nach d4 und achten Sie auf die Lämpchen.
    .done = WEISS und SCHWARZ zeigen, wer am Zug ist.
lesson-lamps-2 = Fallen Figuren um, sagen die Figurentasten, wohin sie gehören, mit jedem Druck eine Reihe. Die Linien von Weiß leuchten, die von Schwarz blinken.
    .task = Drücken Sie zweimal die Springertaste.
    .done = Das blinkende f und die leuchtende 6 zeigen einen schwarzen Springer auf f6.

lesson-playing-keys = Tasten zum Spielen
lesson-playing-keys-1 = ZURÜCK nimmt einen Zug zurück. Die Lämpchen führen die Figur heim.
    .task = Ziehen Sie den Bauern von f2 nach f3 und drücken Sie dann ZURÜCK.
    .done = So kommen Sie bis zum Anfang zurück.
lesson-playing-keys-2 = TIPP lässt die beiden Felder eines guten Zuges blinken, solange Sie die Taste halten.
    .task = Drücken Sie TIPP und spielen Sie den gezeigten Zug.
    .done = Das war das Schäfermatt. TIPP hilft auch in den anderen Lektionen.
lesson-playing-keys-3 = ZUG lässt den Computer für die Seite am Zug spielen. Denkt er gerade nach, antwortet er auf ZUG sofort.
    .task = Drücken Sie ZUG.
    .done = Vor dem ersten Zug gedrückt, gibt Ihnen die Taste Schwarz.
lesson-playing-keys-4 = Die Stufe ist die Bedenkzeit des Computers. STUFE zeigt sie mit einem Lämpchen, und jeder weitere Druck wählt die nächste.
    .task = Drücken Sie zweimal STUFE.
    .done = Die Stufen 1 bis 8 und A bis G dauern immer länger. Stufe H löst Mattaufgaben.

lesson-other-keys = Die übrigen Tasten
lesson-other-keys-1 = Mit STELLUNG ändern Sie die Stellung. Wählen Sie eine Figur mit ihrer Taste und drücken Sie Felder, um sie zu setzen oder zu entfernen.
    .task = Drücken Sie STELLUNG, die Damentaste, d1 und wieder STELLUNG.
    .done = Beim Aufbauen wechselt TON/FARBE die Farbe, und NEUES SPIEL leert das Brett.
lesson-other-keys-2 = Ist ZU ZWEIT eingeschaltet, ziehen Sie für beide Seiten, und der Computer wacht nur über die Regeln. In allen Lektionen ist das so.
    .task = Schalten Sie ZU ZWEIT mit der Taste aus.
    .done = Jetzt würde der Computer auf Ihre Züge antworten.
lesson-other-keys-3 = TON/FARBE schaltet die Töne aus und ein.
    .task = Drücken Sie die Taste zweimal.
    .done = Ein tiefer Ton heißt immer, dass der Computer etwas abgelehnt hat.
lesson-other-keys-4 = NEUES SPIEL beginnt von vorn. Die verlassene Partie bleibt unter „Partien“ erhalten.
    .task = Drücken Sie NEUES SPIEL.
    .done = Das war der ganze Kurs. Unter „Spielen“ ist der Anfänger ein sanfter erster Gegner.
