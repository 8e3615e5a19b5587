//! The table of the language against its reader, and changing a list as it was typed.

use crate::content::language::{ANY_EFFECT, EFFECTS, ENTRY, GROUPS, LISTS};
use crate::content::{Creature, Figure, Library, Rules, SideId, Snippet};
use crate::grid::Square;

fn orc_with(rules: Rules, entry: &Snippet) -> Result<(), String> {
    let mut figure = Figure::new("orc", SideId(0), Square::new(0, 0));
    figure.keys.set("special_attacks", Snippet::list([entry.clone()]).ron()).unwrap();
    figure.resolve(&Library::shipped().of(rules)).map(drop).map_err(|why| why.to_string())
}

fn with_effect(effect: Snippet) -> Snippet {
    let ability = Snippet::new(r#"(name: "Trial", shape: "burst", feet: 10)"#).unwrap();
    ability.with("effects", Some(Snippet::list([effect])))
}

#[test]
fn the_table_has_every_effect_that_the_reader_has() {
    let refusal = orc_with(Rules::D20, &with_effect(Snippet::record([]))).unwrap_err();
    let known = refusal.split_once("exactly one of ").unwrap().1.lines().next().unwrap().trim_end_matches('.');
    let lacking = known.split(", ").filter(|name| EFFECTS.iter().all(|effect| effect.key.name != *name));
    assert_eq!(lacking.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_effect_starts_sound_and_the_reader_knows_every_key() {
    for rules in [Rules::D20, Rules::Fifth] {
        let library = Library::shipped().of(rules);
        let orc = library.creature("orc").unwrap();
        let is_known = |entry: &Snippet| {
            let refusal = orc_with(rules, entry).err().unwrap_or_default();
            assert!(!refusal.contains(" is not "), "{refusal}");
        };
        // Only a zone's ability sends it.
        for effect in EFFECTS.iter().filter(|effect| effect.key.is_of(rules) && effect.key.name != "sends") {
            let start = effect.start(&orc, &library);
            assert_eq!(orc_with(rules, &with_effect(start.clone())), Ok(()), "{}", start.ron());
            for key in effect.with.iter().chain(ANY_EFFECT).filter(|key| key.is_of(rules)) {
                is_known(&with_effect(start.with(key.name, Some(key.start(&orc, &library)))));
            }
        }
        let plain = with_effect(EFFECTS[0].start(&orc, &library));
        for key in GROUPS.iter().flat_map(|group| group.1).chain(ENTRY).filter(|key| key.is_of(rules)) {
            is_known(&plain.with(key.name, Some(key.start(&orc, &library))));
        }
    }
}

/// Changing one entry writes out all the others, which must lose nothing by it.
#[test]
fn every_shipped_creature_s_lists_are_written_as_they_are() {
    let powers = |creature: &Creature| {
        let all = creature.magic.powers.iter().chain(&creature.magic.traits).filter(|it| it.within.is_none());
        let mut all: Vec<_> = all.map(|it| (it.spell.name, it.uses, it.dc, it.spell.effects.clone())).collect();
        all.sort_by_cached_key(|it| format!("{it:?}"));
        all
    };
    for library in [Rules::D20, Rules::Fifth].map(|rules| Library::shipped().of(rules)) {
        for creature in library.creatures() {
            let mut figure = Figure::new(&creature.kind, SideId(0), Square::new(0, 0));
            for list in LISTS.into_iter().filter(|list| list.is_of(library.rules())) {
                for (key, value) in list.changes(&list.written(&figure.keys, creature), creature) {
                    value.iter().for_each(|value| figure.keys.set(key, value.ron()).unwrap());
                }
            }
            let placed = figure.resolve(&library).unwrap_or_else(|why| panic!("{}: {why}", creature.kind));
            assert!(powers(&placed.creature) == powers(creature), "{}", creature.kind);
        }
    }
}

#[test]
fn a_change_keeps_the_comments_and_the_layout_round_it() {
    let typed = "[\n  // The nasty one.\n  (name:\"Chill\", DC: 13, /* why */ uses: 2),\n  \"web\", // Sticky.\n]";
    let list = Snippet::new(typed).unwrap();
    let chill = list.items().unwrap()[0].with("dc", Some(Snippet::figure("15")));
    assert_eq!(list.with_item(0, Some(chill)).ron(), typed.replace("13", "15"));
    let longer = list.with_item(2, Some(Snippet::text("reek")));
    assert_eq!(longer.ron(), typed.replace("\n]", "\n  \"reek\",\n]"));
    assert_eq!(longer.with_item(2, None), list);
}
