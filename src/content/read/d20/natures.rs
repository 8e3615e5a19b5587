//! The keys `against`, `together` and `sustained`, and the names that an ability gives of others.

use crate::content::d20::{School, Together};
use crate::content::library::shelves::Kind;
use crate::content::{
    Affects, Circumstance, Creature, Criterion, DamageType, EffectKind, Ending, Immunity, Library, Measure, Node,
    Occasion, Quality, Record, Spell, Status, lasting,
};

pub fn spell(spell: &mut Spell, record: &mut Record) {
    let (word, sheet) = (|node: Node| Some(lasting(node.word()?.to_lowercase())), spell.d20_mut());
    record.set("against", &mut sheet.against, |node| node.each(30, "words", word));
    record.set_or_clear("together", &mut sheet.together, together);
    record.set("sustained", &mut sheet.sustained, Node::flag);
    record.set("declared", &mut sheet.declared, Node::flag);
    record.set("provokes", &mut sheet.is_safe, |node| node.flag().map(|it| !it));
    record.set("scalds", &mut sheet.scalds, Node::flag);

    let (sheet, is_a_guard) = (spell.d20(), spell.when == Occasion::Always && !spell.against().is_empty());
    let is_for_a_guard = |it: &EffectKind| matches!(it, EffectKind::Quality(Quality::Proof | Quality::Open));
    let is_to_saves = |it: &EffectKind| match it {
        EffectKind::Modifier { affects, .. } => {
            affects.iter().all(|it| matches!(it, Affects::Saves | Affects::Save(_)))
        }
        other => *other == EffectKind::Quality(Quality::Evasion),
    };
    let dispels = spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Dispel(_)));
    let mut kinds = spell.effects.iter().map(|it| &it.kind);
    let is_a_jump = |it: &EffectKind| match it {
        EffectKind::Modifier { affects, .. } => {
            affects.iter().any(|it| matches!(it, Affects::LongJump | Affects::HighJump))
        }
        _ => matches!(it, EffectKind::Quality(Quality::NeedsNoRunUp | Quality::TripleJumps)),
    };
    let fault = match () {
        _ if kinds.clone().any(is_a_jump) => "only \"fifth\" has jumps of a set length: give a modifier to \"jump\"",
        _ if (sheet.sustained || sheet.together.is_some()) && !spell.when.is_chosen() => {
            "only an action can be \"sustained\" or done \"together\""
        }
        _ if sheet.is_safe && spell.shape != crate::content::Shape::Trample => {
            "only a trample, or a move, \"provokes\""
        }
        _ if sheet.declared && spell.when != Occasion::Hits => "only what works as it \"hits\" can be \"declared\"",
        _ if !sheet.against.is_empty() && !is_a_guard && spell.when != Occasion::Targeted && !dispels => {
            "\"against\" is for what works \"always\" or when \"targeted\", or dispels"
        }
        _ if is_a_guard && !kinds.all(|it| is_for_a_guard(it) || is_to_saves(it)) => {
            "what works \"always\" and \"against\" something can give only a modifier to saves, \"evasion\", \"proof\" or \"open\""
        }
        _ if spell.when == Occasion::Always && !is_a_guard && kinds.any(is_for_a_guard) => {
            "\"proof\" and \"open\" need \"against\""
        }
        _ => return,
    };
    record.node.refuse::<()>(fault);
}

fn together(node: Node) -> Option<Together> {
    let mut record = node.record("a group")?;
    let least = record.require("least").and_then(|node| node.number(2..=100));
    let most = record.take("most").and_then(|node| node.number(least.unwrap_or(2)..=100));
    let feet = record.require("feet").and_then(|node| node.feet(5..=400));
    let dc = record.take("dc").and_then(|node| node.number(0..=5)).unwrap_or(0);
    record.finish();
    Some(Together { least: least?, most: most.or(least)?, feet: feet?, dc })
}

fn criteria(spell: &Spell) -> impl Iterator<Item = Criterion> {
    let provisos = spell.during.iter().chain(&spell.only).chain(spell.effects.iter().flat_map(|it| &it.only));
    provisos.flat_map(|it| &it.any).copied()
}

/// For an ability of another ruleset.
pub fn refuse_own_words(spell: &Spell, record: &Record) {
    use {Circumstance::*, Quality::*};
    let asks = |it| {
        matches!(
            it,
            Criterion::Circumstance(MetalWeapon | MagicWeapon | MagicArmor)
                | Criterion::AtMost(_, Measure::Drained | Measure::Thralls)
        )
    };
    let gives = |it: &EffectKind| {
        matches!(
            it,
            EffectKind::Quality(HiveMind | PushesFreely | Tows | Wrecks | Proof | Open | SharesWithHeld | Provokes)
        )
    };
    if spell.when == Occasion::Targeted
        || criteria(spell).any(asks)
        || spell.effects.iter().any(|it| gives(&it.kind) || it.until.contains(&Ending::HitsSource))
    {
        record.node.refuse::<()>("this has an occasion, a proviso, a quality or an ending that only \"d20\" plays");
    }
}

/// A name that is misspelt would never match.
pub fn check_names(creature: &Creature, record: &Record, library: &Library) {
    let all = || creature.magic.numbered().map(|(_, power)| power);
    let is_a_spell = |word: &str| Spell::catalog(library).get(word).is_some();
    let is_known = |word: &str| {
        let mut words = Immunity::ALL.map(Immunity::name).into_iter().chain(["ray", "line", "cone"]);
        words.any(|it| it == word)
            || DamageType::ALL.iter().any(|it| it.name() == word)
            || Status::ALL.iter().any(|it| it.name() == word)
            || School::ALL.iter().any(|it| it.name().eq_ignore_ascii_case(word))
            || is_a_spell(word)
    };
    for spell in all().map(|power| &power.spell) {
        for word in spell.against().iter().filter(|it| !is_known(it.trim_start_matches("not "))) {
            record.node.refuse::<()>(format!(
                "{} is \"against\" \"{word}\", which is no spell, descriptor, school, type of damage, condition or shape",
                spell.name
            ));
        }
        for criterion in criteria(spell) {
            let named = |name| all().filter(move |it| it.spell.name.eq_ignore_ascii_case(name));
            let lack = match criterion {
                Criterion::Used(name) if named(name).all(|it| it.uses.is_none()) => " and with \"uses\"",
                Criterion::Under(name) if named(name).next().is_none() && !is_a_spell(name) => "",
                _ => continue,
            };
            let name = spell.name;
            record.node.refuse::<()>(format!("{name} says \"{criterion}\", but it has no ability so named{lack}"));
        }
    }
}
