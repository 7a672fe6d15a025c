### Der Reiter „Analyse“.

review-none = Eine Turnierpartie lässt sich erst nach ihrem Ende analysieren. Für jede andere wählen Sie unter „Partien“ den Knopf „Analysieren“.
review-running = Die Partie wird analysiert: { $percent } %
review-stopped = Angehalten bei { $percent } %
review-stop = Anhalten
review-restart = Neu starten
review-graph = Die Chancen von Weiß im Lauf der Partie
review-slips = { $slip ->
    [inaccuracy] Ungenau
    [mistake] Fehler
   *[blunder] Patzer
}
review-fault = { $slip ->
    [inaccuracy] Ungenau.
    [mistake] Ein Fehler.
   *[blunder] Ein Patzer.
} Besser war { $better }.
review-chances = Die Chancen fielen von { $before } % auf { $after } %.
review-how = Die Pfeiltasten auf und ab führen von Fehler zu Fehler.
review-side-line = Eine Variante
review-how-back = Ein Klick in die Kurve führt zur Partie zurück.
review-live = Laufende Analyse
review-depth = Tiefe { $depth }
review-try-again = Ab hier neu versuchen
review-try-again-purpose = Ab dieser Stellung oder kurz vor einem Fehler gegen den Computer weiterspielen. Die Partie selbst bleibt, wie sie ist.
review-export = Mit Kommentar sichern…

standing-even = Die Partie ist ausgeglichen ({ $score })
standing-better = { $side } steht besser ({ $score })
standing-winning = { $side } steht auf Gewinn ({ $score })
standing-mate = { $moves ->
    [0] { $side } hat mattgesetzt
   *[other] { $side } setzt in { $moves } matt
}
