//! All game logic of the Enterprise chess computer, and the thread that runs it.
