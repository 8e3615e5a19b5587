//! The effects, each with the keys that go with it.

use super::Holds::{Abilities, Effects, Figure, Flag, OneOf, SomeOf, Text};
use super::keys::{DAMAGE_TYPES, PROVISOS, WEAPONS};
use super::{Holds, Key, Words, key, lower, words};
use crate::content::{
    Ability, Affects, Creature, CreatureType, Ending, Gear, Grasp, Ground, Immunity, Library, Quality, Size, Snippet,
    Status,
};

pub struct Effect {
    /// The key that names it.
    pub key: Key,
    pub with: &'static [Key],
}

impl Effect {
    /// As it is when it has just been added, with its usual keys.
    pub fn start(&self, creature: &Creature, library: &Library) -> Snippet {
        let keys = std::iter::once(&self.key).chain(self.with.iter().filter(|key| key.is_usual));
        Snippet::record(keys.map(|key| (key.name, key.start(creature, library))))
    }
}

const fn is(key: Key, with: &'static [Key]) -> Effect {
    Effect { key: key.usual(), with }
}

const CREATURES: Words = |_, library| library.creature_kinds().map(str::to_owned).collect();
const NUMBERS: Holds = SomeOf(|_, _| lower(Affects::all().map(Affects::name)));
const TIMES: Key = key("times", Figure("(max: 5)"), "Multiplies the dice. (max: 5) is the caster level, up to 5.");
const PLUS: Key = key("plus", Figure("(max: 5)"), "Adds to the dice. (max: 5) is the caster level, up to 5.");
const SCORE: Key = key("to", OneOf(words!(Ability)), "The ability that is lost.").usual();
const LAID_BY: Key = key("laid_by", PROVISOS, "It ends only what has come from such a creature.");
const HARM: &str = r#"(effects: [(damage: "1d6", type: "fire")])"#;
const BURNING: &str = r#"(when: "turn starts", effects: [(damage: "1d6", type: "fire")])"#;

const DAMAGE: &[Key] = &[
    key("type", OneOf(DAMAGE_TYPES), "Its type.").usual(),
    TIMES,
    PLUS,
    key("nonlethal", Flag, "It subdues.").d20(),
    key("feeds", Flag, "The bearer gains as many points."),
    key("withers", Flag, "The points come off the maximum too."),
    key("leaves", Figure("1"), "The last points, which it never takes."),
];
const BACK: Key = key(
    "back",
    OneOf(words!("action", "move action", "free action")),
    "One that is ethereal gets about, and comes back by this.",
);
const TELEPORT: &[Key] = &[
    key("carries", Figure("1"), "How many friends it can take along."),
    key("via", OneOf(words!("trees", "walls")), "It goes only from tree to tree, or only through a wall."),
];
const SWALLOW: &[Key] = &[
    key("cut_out", Figure("25"), "The damage that frees the victim.").usual(),
    key("defense", Figure("15"), "What the victim has to hit."),
    key("disgorge", Figure("15"), "The DC of the save that keeps its victims down after that damage.").fifth(),
    key("distracts", Figure("15"), "The DC of casting a spell inside, before its level.").d20(),
    key("room", Figure("2"), "How many fit."),
    key("inside", Effects, "What befalls the victim as each of the bearer's turns starts."),
];
const MOST: Key = key("most", Figure("1"), "The most creatures that can be under it at once.").fifth();
const HOLD: &[Key] = &[key("cut_out", Figure("10"), "The hit points of the limb that holds.").fifth()];
const GRANT: &[Key] = &[
    key("stanch", Figure("12"), "The DC of the Heal or Medicine check that ends it."),
    key("stacks", Flag, "A second comes on top of the first.").fifth(),
];
const MODIFIER: &[Key] = &[
    key("to", NUMBERS, "The numbers that it changes.").usual(),
    key("type", Text("morale"), "Bonuses of one type do not stack."),
    key("one_attack", Flag, "The next attack roll uses it up."),
];
const ZONE: &[Key] = &[
    key("ground", SomeOf(words!(Ground)), "What the area becomes."),
    key("breaks", Figure("(points: 30, defense: 10)"), "What it takes to break a square of a wall."),
    key("once", Flag, "It ends when it has worked on one creature."),
    key("each_square", Flag, "It works for each square that is entered, and not on one that stands still."),
    key("to_hit", Figure("10"), "Its attack bonus, in place of its maker's.").d20(),
];
const RESIST: &[Key] = &[
    key("amount", Figure("half"), "Points, or half, immune, vulnerable or absorbs.").usual(),
    key("except", Text("magic"), "The weapons that it is no help against."),
];

#[rustfmt::skip]
pub const EFFECTS: &[Effect] = &[
    is(key("damage", Figure("1d6"), "Dice or a number."), DAMAGE),
    is(key("heal", Figure("1d8"), "Dice or a number."), &[TIMES, PLUS]),
    is(key("repair", Figure("1d8"), "Dice or a number, for a construct."), &[TIMES, PLUS]),
    is(key("temporary", Figure("1d8"), "Points that are lost first."), &[TIMES, PLUS]),
    is(key("ability_damage", Figure("1d4"), "Rest brings it back."), &[SCORE]),
    is(key("ability_drain", Figure("1d4"), "Rest does not bring it back."), &[SCORE]),
    is(key("negative_levels", Figure("1"), "Dice or a number.").d20(), &[]),
    is(key("slay", Flag, "The victim dies."), &[]),
    is(key("revive", Flag, "The dead come back, with 1 hit point.").fifth(), &[]),
    is(key("stabilize", Flag, "The dying are left stable.").fifth(), &[]),
    is(key("discharge", Flag, "The spell that granted this ability ends."), &[]),
    is(key("condition", OneOf(words!(Status)), "It is this while the effect lasts."), &[BACK, MOST]),
    is(key("ends", SomeOf(words!(Status)), "The conditions that it takes away."), &[LAID_BY]),
    is(key("cures", SomeOf(words!(Immunity)), "It takes away what came with these descriptors."), &[]),
    is(key("dispel", Figure("(max: 10)"), "What it adds to its check against the spells there."), &[LAID_BY]),
    is(key("douse", Flag, "Fires are put out."), &[]),
    is(key("corrodes", OneOf(words!(Gear)), "It is ruined."), &[key("amount", Figure("1"), "It loses only this much.")]),
    is(key("push", Figure("10"), "Feet."), &[key("flung", Flag, "Whatever it strikes hurts it.").fifth()]),
    is(key("pull", Figure("10"), "Feet."), &[]),
    is(key("prone", Flag, "The victim falls."), &[]),
    is(key("size", OneOf(words!("larger", "smaller")), "By one category."), &[]),
    is(key("teleport", Figure("30"), "Feet."), TELEPORT),
    is(key("move", Figure("half"), "Feet, or half, or speed."), &[key("provokes", Flag, "Whether the move provokes.")]),
    is(key("works", OneOf(words!("door", "lock", "flame")), "It swings that door, unlocks it, or lights or snuffs that flame."), &[]),
    is(key("sends", Figure("20"), "Feet. The zone that bears this goes to where it is aimed."), &[]),
    is(key("attack", OneOf(WEAPONS), "The bearer attacks with this."), &[key("count", Figure("2"), "How many times.")]),
    is(key("hold", OneOf(words!(Grasp)), "The bearer takes hold, with no check."), HOLD),
    is(key("swallow", Flag, "The victim is inside the bearer."), SWALLOW),
    is(key("summon", OneOf(CREATURES), "It joins the bearer's side."), &[key("count", Figure("1d3"), "How many.")]),
    is(key("spawn", OneOf(CREATURES), "The dead rises as this."), &[]),
    is(key("departs", Flag, "It leaves the fight for good."), &[]),
    is(key("split", Flag, "It becomes two, with half its points each."), &[]),
    is(key("form", OneOf(CREATURES), "It takes this body."), &[key("keeps_mind", Flag, "It keeps its spells and specials.")]),
    is(key("turn", OneOf(words!(CreatureType)), "As a cleric does."), &[key("rebukes", Flag, "They cower instead.").d20()]),
    is(key("modifier", Figure("2"), "A number or dice."), MODIFIER),
    is(key("advantage", NUMBERS, "Advantage to defense gives its attackers disadvantage.").fifth(), &[]),
    is(key("disadvantage", NUMBERS, "Disadvantage to defense gives its attackers advantage.").fifth(), &[]),
    is(key("resist", SomeOf(DAMAGE_TYPES), "Types of damage."), RESIST),
    is(key("immune", SomeOf(words!(Immunity)), "What it is proof against."), &[]),
    is(key("reduction", Text("5/magic"), "As a stat block has it.").d20(), &[]),
    is(key("strikes_as", Text("magic"), "What its attacks count as."), &[]),
    is(key("keeps_out", Figure("3"), "The highest level of spell that does not reach it."), &[]),
    is(key("quality", OneOf(words!(Quality)), "Something that it either has or lacks."), &[]),
    is(key("grant", Holds::Ability(BURNING), "The creature bears this while the effect lasts."), GRANT),
    is(key("then", Holds::Ability(HARM), "This falls on the same creature, with its own save."), &[]),
    is(key("one_of", Abilities(HARM), "One of these is picked at random."), &[]),
    is(key("zone", Abilities(HARM), "The area bears these."), ZONE),
];

/// Those that go with every effect.
pub const ANY_EFFECT: &[Key] = &[
    key("rounds", Figure("1d4"), "Its own duration."),
    key("only", PROVISOS, "What a creature must be."),
    key("from_level", Figure("12"), "The least caster level at which it works.").d20(),
    key("largest", OneOf(words!(Size)), "The largest size that it works on."),
    key("if_saved", Flag, "It falls only on those who pass the save."),
    key("no_save", Flag, "It falls on those who pass too."),
    key("fails_by", Figure("5"), "It falls only on those who fail by this much."),
    key("chance", Figure("50"), "The percent chance that it happens."),
    key("on_self", Flag, "It falls on the bearer."),
    key("until", SomeOf(words!(Ending)), "What ends it early."),
    key("escape", Figure("15"), "The DC of the check that ends it."),
];
