use std::collections::{BTreeMap, BTreeSet};

use enterprise_engine::device::lesson::{Place, course};
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_syntax::ast::Entry;

use super::*;

const LANGUAGES: [Language; 2] = [Language::English, Language::German];

/// Each message and attribute, with the arguments that it asks for.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (text, (code, sources)) = (Text::new(language), sources(language));
    let entries = sources.iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
    let mut messages = BTreeMap::new();
    for entry in entries {
        // A language's own grammar is in messages that begin with its code.
        let Entry::Message(message) = entry else { continue };
        if message.id.name.starts_with(&format!("{code}-")) {
            continue;
        }
        let attributes = message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (id, pattern) in attributes.chain(message.value.iter().map(|value| (message.id.name.to_owned(), value))) {
            let mut errors = Vec::new();
            text.bundle.format_pattern(pattern, None, &mut errors);
            let arguments = errors.into_iter().map(|error| match error {
                fluent_bundle::FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => {
                    id
                }
                other => panic!("{code} {id}: {other}"),
            });
            let arguments = arguments.collect();
            messages.insert(id, arguments);
        }
    }
    messages
}

#[test]
fn neither_language_lacks_a_message_or_an_argument() {
    let [english, german] = LANGUAGES.map(messages);
    assert!(english.len() > 900, "only {} messages", english.len());
    let ids: BTreeSet<_> = english.keys().chain(german.keys()).collect();
    let differing: Vec<_> = ids.into_iter().filter(|&id| english.get(id) != german.get(id)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_step_of_every_lesson_has_its_words() {
    for text in LANGUAGES.map(Text::new) {
        for (lesson, content) in course().iter().enumerate() {
            for id in [format!("lesson-{}", content.id), format!("chapter-{}", content.chapter)] {
                assert!(text.bundle.has_message(&id), "{id}");
            }
            for step in 0..content.steps.len() {
                let words = text.lesson_step(Place { lesson, step });
                assert!(!words.task.is_empty() && !words.outcome.is_empty(), "{} {step}", content.id);
            }
            assert!(!text.bundle.has_message(&format!("lesson-{}-{}", content.id, content.steps.len() + 1)));
        }
    }
}

#[test]
fn german_inflects_its_pieces() {
    use shakmaty::Color::{Black, White};

    let text = Text::new(Language::German);
    assert_eq!([White.queen(), Black.pawn()].map(|piece| text.piece(piece)), ["weiße Dame", "schwarzer Bauer"]);
    let put_back = |role: &str| {
        text.format("remark-put-back", &[("role", role.into()), ("color", "white".into()), ("square", "d1".into())])
    };
    assert_eq!(put_back("queen"), "Stellen Sie die weiße Dame zurück auf d1.");
    assert_eq!(put_back("pawn"), "Stellen Sie den weißen Bauern zurück auf d1.");
}
