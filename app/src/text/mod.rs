//! Everything that the program says, from the Fluent files in `assets/locales`.

mod board;
mod faults;
mod names;
mod prompt;
mod solving;
mod tournament;

pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub use prompt::Sentence;

const ENGLISH: &[&str] = &[
    include_str!("../../../assets/locales/en/board.ftl"),
    include_str!("../../../assets/locales/en/desk.ftl"),
    include_str!("../../../assets/locales/en/device.ftl"),
    include_str!("../../../assets/locales/en/files.ftl"),
    include_str!("../../../assets/locales/en/game.ftl"),
    include_str!("../../../assets/locales/en/games.ftl"),
    include_str!("../../../assets/locales/en/solve.ftl"),
    include_str!("../../../assets/locales/en/tournament.ftl"),
    include_str!("../../../assets/locales/en/window.ftl"),
];

pub struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language's name")]);
        // The isolation marks would show in a terminal, and the font lacks them.
        bundle.set_use_isolating(false);
        for &source in ENGLISH {
            let resource = FluentResource::try_new(source.to_owned()).expect("the Fluent files are well formed");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self { bundle }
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
