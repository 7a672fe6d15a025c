//! Paths as people type, paste and read them.

use std::path::{Path, PathBuf};

use super::Wanted;

/// The last part of a path, to show.
pub(in crate::window) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// A path as people type or copy it: perhaps in quotes, from `~`, or as a file manager's `file://` address.
pub(in crate::window) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    if let Some(address) = typed.strip_prefix("file://") {
        return percent_encoding::percent_decode_str(address).decode_utf8_lossy().into_owned().into();
    }
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// The paths that were pasted, one a line, unless the text is something else.
pub(in crate::window) fn pasted_paths(pasted: &str) -> Option<Vec<PathBuf>> {
    let holds_games = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        Wanted::GAMES.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let paths = pasted.lines().filter(|line| !line.trim().is_empty()).map(typed_path);
    let paths: Option<Vec<_>> = paths.map(|path| (path.has_root() || holds_games(&path)).then_some(path)).collect();
    paths.filter(|paths| !paths.is_empty())
}

/// One spelling for all the ways to name a file.
pub(in crate::window) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_read_as_people_type_and_copy_them() {
        for typed in [" /games/club night.ron\n", "\"/games/club night.ron\"", "file:///games/club%20night.ron\r\n"] {
            assert_eq!(typed_path(typed), Path::new("/games/club night.ron"));
        }
        assert_eq!(Some(typed_path("~/a.ron")), std::env::home_dir().map(|home| home.join("a.ron")));
    }

    #[test]
    fn neither_a_damaged_fen_nor_a_game_is_taken_for_a_path() {
        assert_eq!(pasted_paths("a.PGN\r\nfile:///b\r\n"), Some(vec!["a.PGN".into(), "/b".into()]));
        for other in ["rnbqkbnr/pppppppp/8/8 w KQkq - 0 1", "1. e4 e5", "1. e4 {see\n/a.pgn\n}", " "] {
            assert_eq!(pasted_paths(other), None);
        }
    }
}
