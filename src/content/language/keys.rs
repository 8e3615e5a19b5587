//! The keys of an ability, other than its effects.

use super::Holds::{Figure, Flag, OneOf, SomeOf, Text};
use super::{Holds, Key, Words, key, lower, words};
use crate::content::d20::School;
use crate::content::{
    Ability, Circumstance, CreatureType, DamageType, Immunity, Limit, Occasion, Rules, Save, Status, Subtype, Whom,
};

pub(super) const DAMAGE_TYPES: Words = |creature, _| {
    lower(DamageType::ALL.map(if creature.rules() == Rules::Fifth { DamageType::fifth_name } else { DamageType::name }))
};
pub(super) const WEAPONS: Words = |creature, _| creature.weapons.iter().map(|it| it.kind.clone()).collect();
/// Phrases to start from. More can be typed.
pub(super) const PROVISOS: Holds = SomeOf(|_, _| {
    let phrases = ["smaller", "no larger", "large or smaller", "large or larger", "at most 4 hit dice", "not undead"];
    let natures = CreatureType::ALL.map(CreatureType::name).into_iter().chain(Subtype::ALL.map(Subtype::name));
    let states = Circumstance::ALL.map(Circumstance::name).into_iter().chain(Status::ALL.map(Status::name));
    lower(states.chain(phrases).chain(natures))
});

/// Those that a creature's entry has, and an ability within another does not.
pub const ENTRY: &[Key] = &[
    key("name", Text("Ability"), "How it is shown.").usual(),
    key("dc", Figure("15"), "In place of the DC that the creature's own numbers give.").usual(),
    key("dice", Figure("2d6"), "In place of the dice of the first effect that has any.").usual(),
    key("uses", Figure("3"), "A number, or \"at will\".").usual(),
    key("recharge", Figure("1d4"), "The rounds between uses.").d20(),
    key("recharge", Figure("5"), "The face of a d6 that makes it ready again.").fifth(),
    key("used_up", Flag, "No rest gives its uses back."),
    key("shares", Text("breath"), "Entries with the same word have one set of uses."),
    key("caster_level", Figure("5"), "In place of the creature's."),
    key("level", Figure("1"), "A spell's level."),
    key("by_slot", Flag, "Its numbers grow with the level of its slot, and not with caster level.").fifth(),
    key("with", SomeOf(WEAPONS), "The only weapons that set it off."),
    key("dc_ability", OneOf(words!(Ability)), "The ability behind its DC.").d20(),
    key("metamagic", OneOf(words!("empower", "enlarge", "extend", "maximize", "quicken", "widen")), "A feat.").d20(),
    key("school", OneOf(words!(School)), "Its school of magic.").d20(),
    key("note", Text("It only informs"), "A remark for the sheet."),
];

pub const GROUPS: [(&str, &[Key]); 3] = [("When", WHEN), ("Whom", WHOM), ("Unless", UNLESS)];

const WHEN: &[Key] = &[
    key("when", OneOf(words!(Occasion)), "What sets it off. It is an action unless it says otherwise.").usual(),
    key("while", PROVISOS, "What its bearer must be."),
    key("limit", OneOf(words!(Limit)), "How often it can work."),
    key("by", SomeOf(DAMAGE_TYPES), "The only types of damage that set it off."),
    key("declared", Flag, "A miss spends it too.").d20(),
    key("whole_turn", Flag, "It is a full-round action.").d20(),
    key("casting_time", Figure("1"), "The rounds before it takes effect.").d20(),
    key("cost", Figure("2"), "In legendary actions.").fifth(),
    key("reaction", Flag, "It takes its bearer's reaction.").fifth(),
    key("concentration", Flag, "It lasts while its bearer concentrates.").fifth(),
];

const SHAPES: Words =
    words!("target", "self", "touch", "ray", "burst", "cone", "line", "cube", "wall", "held", "trample");

const WHOM: &[Key] = &[
    key("shape", OneOf(SHAPES), "An action needs one. Otherwise it falls on the other party.").usual(),
    key("feet", Figure("20"), "A burst's radius, or the length of a cone, a line, a wall or a cube's side.").usual(),
    key("range", Figure("30"), "Feet, or close, medium or long. A burst of range 0 surrounds its bearer."),
    key("wide", Flag, "A line is 10 ft wide, and a cone a half circle."),
    key("spreads", Flag, "A burst with a range goes round corners."),
    key("rays", Figure("2"), "How many rays it shoots."),
    key("divided", Flag, "Its dice are missiles, to be divided among targets."),
    key("apart", Figure("30"), "The most feet between any two of its targets."),
    key("whom", OneOf(words!(Whom)), "Which of those in its shape."),
    key("types", SomeOf(words!(CreatureType)), "The only types of creature that it works on."),
    key("only", PROVISOS, "What a creature must be. \"not\" turns a phrase round, and \"or\" joins several."),
    key("targets", Figure("3"), "The most creatures that it falls on."),
    key("hit_dice", Figure("4"), "The most Hit Dice that it affects in all, weakest first.").d20(),
    key("hit_points", Figure("5d8"), "The hit points that it affects in all, weakest first.").fifth(),
    key("gas", Flag, "A zone that bars the gaseous stops it."),
    key("gaze", Flag, "The victim must meet its eyes, and so may look away."),
];

const UNLESS: &[Key] = &[
    key("save", OneOf(words!(Save)), "Passing negates it.").usual().d20(),
    key("save", OneOf(words!(Ability)), "Passing negates it.").usual().fifth(),
    key("or_save", OneOf(words!(Ability)), "The victim may save with this instead.").fifth(),
    key("half", Flag, "Passing leaves half the damage."),
    key("save_bonus", Figure("2"), "What the victim adds to its save."),
    key("save_each_turn", Flag, "The victim has a new save each turn."),
    key("save_again_if", PROVISOS, "Who has that new save.").fifth(),
    key("saves_needed", Figure("3"), "How many of those end it. As many failures make it stay.").fifth(),
    key("advantage_on", PROVISOS, "Against whom its attack roll has advantage.").fifth(),
    key("attack_bonus", Figure("2"), "What its attack roll adds.").d20(),
    key("attack_bonus_if", PROVISOS, "Against whom it adds that.").d20(),
    key("easy_for", PROVISOS, "Who saves with advantage.").fifth(),
    key("hard_for", PROVISOS, "Who saves with disadvantage.").fifth(),
    key("descriptor", OneOf(words!(Immunity)), "The immunity that keeps it off."),
    key("stopped_by", Text("shield"), "A spell that keeps it off."),
    key("spell_resistance", Flag, "Spell resistance helps against it.").d20(),
    key("magical", Flag, "It counts as magic for saves.").fifth(),
    key("rounds", Figure("1d4"), "How long its effects last, if not for the whole fight.").usual(),
];
