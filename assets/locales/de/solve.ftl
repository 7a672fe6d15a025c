## Was der Löser gefunden hat

solve-mate = Matt in { $moves }.
solve-mate-stopped = Matt in { $moves }. Angehalten, bevor alle Schlüssel gefunden waren.
solve-no-mate = Kein Matt in bis zu { $moves }.
solve-stopped = { $moves ->
    [0] Angehalten.
   *[other] Angehalten. Kein Matt in bis zu { $moves }.
}
solve-mated = Wird in { $moves } mattgesetzt.
solve-trying = Suche nach einem Matt in { $moves }: { $percent } %
solve-seeking-cooks = Matt in { $moves }. Suche nach weiteren Schlüsseln: { $percent } %

## enterprise solve

solve-unreadable-length = Stellung { $number }: „{ $word }“ nennt keine Zügezahl für das Matt, oder eine zweite.
solve-stated-mate = Stellung { $number } ist als Matt in { $moves } angegeben. { $found }
solve-stated-loss = Stellung { $number } soll in { $moves } mattgesetzt werden, doch das stimmt nicht. { $found }
solve-tally = Angegebene Zügezahlen: { $confirmed } bestätigt, { $refuted } falsch{ $unsettled ->
    [0] .
   *[other] , { $unsettled } innerhalb von --max und --time nicht geprüft.
}
solve-unread = { $count ->
    [one] 1 Stellung war nicht lesbar
   *[other] { $count } Stellungen waren nicht lesbar
}
solve-refuted = { $count ->
    [one] 1 angegebene Zügezahl ist falsch
   *[other] { $count } angegebene Zügezahlen sind falsch
}

## Der Reiter „Lösen“

solve-title = { $side } zieht und setzt matt
solve-field = Aufgabe
solve-field-hint = FEN oder EPD-Zeile einfügen oder eintippen.
solve-first-only = Sie haben { $count } Aufgaben eingefügt, und dies ist die erste. Der Befehl „enterprise solve“ löst eine ganze Datei.
solve-set-up = Aufbauen…
solve-from-board = Vom Brett übernehmen
solve-depth = Züge höchstens
solve-start = Lösen
solve-stop = Anhalten
solve-how = „Lösen“ findet das kürzeste erzwungene Matt mit allen Schlüsselzügen oder beweist, dass es keines gibt.
solve-keys = { $count ->
    [one] Es gibt einen Schlüssel.
   *[other] Es gibt { $count } Schlüssel: Die Aufgabe ist nebenlösig.
}
solve-key = Schlüssel
solve-then-mate = Matt in { $moves }
solve-let-defend = Selbst versuchen
solve-let-defend-purpose = Stellt die Aufgabe aufs Brett. Sie greifen an, und Stufe H verteidigt.
solve-let-attack = Stufe H setzt matt
solve-let-attack-purpose = Stellt die Aufgabe aufs Brett. Stufe H greift an, und Sie verteidigen.
solve-too-long = Stufe H spielt ein Matt in bis zu { $moves } Zügen.
