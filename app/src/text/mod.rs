//! Everything that the program says, from the Fluent files in `assets/locales`.

mod board;
mod faults;
mod lessons;
mod names;
mod prompt;
mod review;
mod solving;
#[cfg(test)]
mod tests;
mod tournament;

use enterprise_engine::{
    game::{Game, Notation, Variant},
    runtime::Language,
};
pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub use lessons::StepWords;
pub use names::{move_number, opening_name};
pub use prompt::Sentence;

macro_rules! sources {
    ($language:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../../../assets/locales/", $language, "/", $file, ".ftl"))),*]
    };
    ($language:literal) => {
        sources!($language: "board", "desk", "device", "files", "game", "games", "lessons", "review", "solve", "tournament", "window")
    };
}

const fn sources(language: Language) -> (&'static str, &'static [&'static str]) {
    match language {
        Language::English => ("en", sources!("en")),
        Language::German => ("de", sources!("de")),
    }
}

/// The first of the user's languages that the program speaks, or else English.
pub fn system_language() -> Language {
    let spoken = |locale: String| match locale.split(['-', '_']).next()? {
        "en" => Some(Language::English),
        // Swiss German is written as German.
        "de" | "gsw" => Some(Language::German),
        _ => None,
    };
    sys_locale::get_locales().find_map(spoken).unwrap_or(Language::English)
}

pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn english() -> Self {
        Self::new(Language::English)
    }

    pub fn new(language: Language) -> Self {
        let (code, sources) = sources(language);
        let mut bundle = FluentBundle::new(vec![code.parse().expect("a language's name")]);
        // The isolation marks would show in a terminal, and the font lacks them.
        bundle.set_use_isolating(false);
        for &source in sources {
            let resource = FluentResource::try_new(source.to_owned()).expect("the Fluent files are well formed");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self { language, bundle }
    }

    pub const fn language(&self) -> Language {
        self.language
    }

    /// How this language writes moves.
    pub const fn notation(&self) -> Notation {
        match self.language {
            Language::English => Notation::English,
            Language::German => Notation::German,
        }
    }

    /// Unless one has been `chosen`, a Zurich game has a notation of its own.
    pub fn notation_for(&self, game: &Game, chosen: Option<Notation>) -> Notation {
        chosen.unwrap_or(if game.rules().variant == Variant::Zurich { Notation::Zurich } else { self.notation() })
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A faulty message fails the tests; a release shows its id rather than stop a game.
    pub fn format(&self, id: &str, args: &[(&str, FluentValue<'_>)]) -> String {
        let text = self.try_format(id, None, args);
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    fn try_format(&self, id: &str, attribute: Option<&str>, args: &[(&str, FluentValue<'_>)]) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let args: FluentArgs<'_> = args.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}
