//! A game as it is stored. Reading checks every move.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shakmaty::{fen::Fen, uci::UciMove};

use super::{Ending, Game, Impossible, MoveTree, NodeId, Notes, Ply, Rules, Tags, fen, validate};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredGame {
    tags: Tags,
    rules: Rules,
    start: Fen,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    /// The tree as a flat list, each move before those that follow it, so that no reader recurses.
    moves: Vec<StoredMove>,
    /// How many moves of the main line are on the board. The rest were taken back.
    played: usize,
    declared: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMove {
    /// Counted from 1. The move follows the latest one listed with the number before.
    ply: usize,
    uci: UciMove,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lead_in: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock_ms: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Inconsistent {
    #[error("the start position is impossible: {0}")]
    Start(#[from] Impossible),
    #[error("the move {uci} at ply {ply} follows no other")]
    Orphan { ply: usize, uci: UciMove },
    #[error("the move {uci} at ply {ply} is illegal")]
    Illegal { ply: usize, uci: UciMove },
    #[error("{played} moves are said to be played, but only {recorded} are recorded")]
    Played { played: usize, recorded: usize },
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let tree = &game.tree;
        let moves = tree.preorder().skip(1).map(|(ply, node)| {
            let Notes { lead_in, comment, glyphs, clock } = tree.notes(node).clone();
            let clock_ms = clock.map(|clock| clock.as_millis() as u64);
            StoredMove { ply, uci: tree.ply(node).to_uci(), lead_in, comment, glyphs, clock_ms }
        });
        Self {
            rules: game.rules,
            start: fen(game.start()),
            comment: tree.notes(NodeId::ROOT).comment.clone(),
            moves: moves.collect(),
            played: game.plies(),
            declared: game.declared,
            tags: game.tags,
        }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = Inconsistent;

    fn try_from(stored: StoredGame) -> Result<Self, Inconsistent> {
        let start = validate(stored.start.into_setup())?;
        let mut tree = MoveTree::default();
        tree.notes_mut(NodeId::ROOT).comment = stored.comment;

        let mut path = vec![(NodeId::ROOT, start.clone())];
        for StoredMove { ply, uci, lead_in, comment, glyphs, clock_ms } in stored.moves {
            let before = ply.checked_sub(1).and_then(|index| path.get(index));
            let (parent, mut position) = before.cloned().ok_or(Inconsistent::Orphan { ply, uci })?;
            let played = Ply::from_uci(uci, &position).ok_or(Inconsistent::Illegal { ply, uci })?;
            played.apply(&mut position);
            let node = tree.append(parent, played);
            *tree.notes_mut(node) = Notes { lead_in, comment, glyphs, clock: clock_ms.map(Duration::from_millis) };
            path.truncate(ply);
            path.push((node, position));
        }

        let mut game = Self::from_tree(stored.rules, start, tree);
        if stored.played > game.plies() {
            return Err(Inconsistent::Played { played: stored.played, recorded: game.plies() });
        }
        game.rewind(stored.played);
        Ok(Self { tags: stored.tags, declared: stored.declared, ..game })
    }
}
