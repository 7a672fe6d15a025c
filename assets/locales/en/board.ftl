### A real board on a serial port.

## The link: a few words for the status line, and for a fault what to do

link-none = No board
link-opening = Connecting to { $port }…
link-connected = { $detail } connected
link-missing = Port not found
    .remedy = There is no port { $port }. Plug the board in, or choose another port.
link-no-permission = No permission for the port
    .remedy = You have no permission to open { $port }. On Linux, run "sudo usermod -aG dialout $USER" (on Arch the group is uucp), then log out and in again.
link-busy = The port is busy
    .remedy = Another program is using { $port }. Close any serial monitor or other copy of Enterprise. After plugging in, ModemManager may hold it for ten seconds.
link-silent = The board does not answer
    .remedy = Nothing on { $port } answers. Check that this is the board's port, and that its firmware is flashed and talks at 57600 baud.
link-other-protocol = The board's protocol is newer
    .remedy = The board on { $port } speaks protocol version { $detail }, which this Enterprise does not know. Update Enterprise, or flash the firmware that came with it.
link-lost = Board disconnected
    .remedy = The board on { $port } is gone. Plug it in again, and the game goes on where it was.
link-other = The port cannot be opened
    .remedy = { $port } cannot be opened: { $detail }. Check that it is a serial port, and plug the board in again.

ports-none = No serial port was found. Plug the board in, with a cable that carries data.
port-used-last = used last

## The board check

check-fitted = Which keys and lamps does the board have?
check-press = Press { $switch }.
check-press-again = That came as { $other }. Press { $switch } again.
check-lit = Is lamp { $lamp } lit? If so, press any square.
check-done = The check is finished.
check-sound = Every switch and lamp works.
check-corrected = The board is wired mirrored or rotated. That is now put right, and remembered.

finding-stuck = { $first } is stuck closed. Look for a jammed contact or a solder bridge.
finding-dead-rank = Rank { $first } is dead. Check that row's wire from the squares to its pin.
finding-dead-file = File { $first } is dead. Check that column's wire from the squares to its pin.
finding-swapped-ranks = The wires of ranks { $first } and { $second } are swapped.
finding-swapped-files = The wires of files { $first } and { $second } are swapped.
finding-dead-switch = { $first } does not respond. Check its contact and its joints.
finding-miswired = { $first } comes as { $second }. Check whether their wires are swapped.
finding-dark-lamp = Lamp { $first } stays dark. Check its joints, and which way round it is.
finding-wrong-lamp = Lamp { $second } lights in place of { $first }. Check whether their wires are swapped.

## The check in a terminal

check-no-port = No board was found. See "enterprise board list", and name its port with --port.
check-no-input = The check needs an answer on standard input.
check-type-fitted = Enter means all. Or type "none", "keys", "lamps", or any of these:
    { $keys }
    { $lamps }
check-type-press = (Enter if nothing happens)
check-type-lit = (Enter if none is lit, or type the one that is)
check-unknown-word = "{ $word }" is no answer to this question.
check-faults = { $count ->
    [one] The check found a fault.
   *[other] The check found { $count } faults.
}

## The window

menu-board = Board
link-automatic = Connect automatically
link-arrange = Set up the pieces
link-check = Check the board…
link-skip = Skip
link-continue = Continue with the mouse

check-title = Board check
check-keys = Keys
check-lamps = Lamps
check-begin = Begin
check-refit = Change what is fitted
check-no-response = Nothing happens
check-is-lit = It is lit
check-none-lit = None is lit
check-other-lit = Another is lit
check-wire = On the wire
check-from-board = Board
check-from-host = Computer
check-open = Switch { $switch }: open
check-closed = Switch { $switch }: closed
check-worked = Switch { $switch }: works
check-failed = Switch { $switch }: faulty
