//! What an ability does to a creature or a place.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{
    Ability, Affects, Amount, CreatureType, DamageKinds, DamageType, Ending, Immunity, Proviso, Reduction, Resistance,
    Scale, Size, Spell, Status, word_list,
};
use crate::dice::Dice;
use crate::grid::Ground;

/// Something that a creature either has or lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Quality {
    Evasion,
    #[strum(serialize = "improved evasion")]
    ImprovedEvasion,
    #[strum(serialize = "uncanny dodge")]
    UncannyDodge,
    Ferocity,
    #[strum(serialize = "freedom of movement")]
    FreedomOfMovement,
    #[strum(serialize = "sure-footed")]
    SureFooted,
    #[strum(serialize = "web walker")]
    WebWalker,
    #[strum(serialize = "feather fall")]
    FeatherFall,
    Enfeebled,
    #[strum(serialize = "death ward")]
    DeathWard,
    #[strum(serialize = "heals fully")]
    HealsFully,
    #[strum(serialize = "spell immunity")]
    SpellImmunity,
    #[strum(serialize = "spectral hand")]
    SpectralHand,
    #[strum(serialize = "sees invisible")]
    SeesInvisible,
    #[strum(serialize = "sees in darkness")]
    SeesInDarkness,
    #[strum(serialize = "stays invisible")]
    StaysInvisible,
    #[strum(serialize = "breathes water")]
    BreathesWater,
    #[strum(serialize = "ghost touch")]
    GhostTouch,
    #[strum(serialize = "catches rocks")]
    CatchesRocks,
    #[strum(serialize = "deflects arrows")]
    DeflectsArrows,
    Sanctuary,
    #[strum(serialize = "mirror images")]
    MirrorImages,
    Anchored,
    #[strum(serialize = "cannot heal")]
    CannotHeal,
    #[strum(serialize = "cannot react")]
    CannotReact,
    #[strum(serialize = "cannot cast")]
    CannotCast,
    #[strum(serialize = "enters spaces")]
    EntersSpaces,
    #[strum(serialize = "legendary resistance")]
    LegendaryResistance,
    #[strum(serialize = "wards off summoned")]
    WardsOffSummoned,
    #[strum(serialize = "cannot be controlled")]
    CannotBeControlled,
    #[strum(serialize = "cannot run")]
    CannotRun,
    #[strum(serialize = "hard to heal")]
    HardToHeal,
    Outlined,
    #[strum(serialize = "passes through walls")]
    PassesWalls,
    #[strum(serialize = "earth glide")]
    EarthGlide,
    Bars,
    Crawls,
    #[strum(serialize = "hive mind")]
    HiveMind,
    #[strum(serialize = "pushes freely")]
    PushesFreely,
    #[strum(serialize = "blends in")]
    BlendsIn,
    Transparent,
    Proof,
    Open,
    #[strum(serialize = "shares with source")]
    SharesWithSource,
    #[strum(serialize = "shares with held")]
    SharesWithHeld,
    Provokes,
    Blinking,
    #[strum(serialize = "needs no run-up")]
    NeedsNoRunUp,
    #[strum(serialize = "jumps three times as far")]
    TripleJumps,
    #[strum(serialize = "walks on water")]
    WalksOnWater,
    Levitating,
    #[strum(serialize = "cannot breathe air")]
    CannotBreatheAir,
    Flows,
    Tows,
    Wrecks,
}
word_list!(Quality);

/// How one creature takes hold of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Grasp {
    Grapple,
    Pin,
    /// The bearer clings and the victim is not hindered.
    Attach,
    /// The bearer is inside the victim, for as long as it dominates it.
    Possess,
}
word_list!(Grasp);

/// How far a move that an ability gives can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Feet(Scale),
    /// Of its speed.
    Half,
    Speed,
}

word_list!(Ground);

/// The only way that a teleport can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Via {
    Trees,
    Walls,
}
word_list!(Via);

/// What an ability can work from afar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Fixture {
    Door,
    Flame,
    Lock,
}
word_list!(Fixture);

/// What can be corroded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Gear {
    Armor,
    Weapon,
    Potions,
}
word_list!(Gear);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// Negative energy heals the undead instead.
    Damage(Amount, Option<DamageType>),
    /// It hurts the undead instead.
    Heal(Amount),
    Repair(Amount),
    Temporary(Amount),
    AbilityDamage {
        amount: Amount,
        ability: Ability,
        /// Rest does not bring it back.
        is_drain: bool,
    },
    NegativeLevels(Amount),
    Slay,
    /// The dead come back, with 1 hit point.
    Revive,
    Stabilize,
    /// The spell that it is within ends on its bearer.
    Discharge,
    Condition(Status),
    /// Takes these conditions away.
    Ends(Vec<Status>),
    /// Takes away whatever came with one of these descriptors.
    Cures(Vec<Immunity>),
    /// With this bonus to the check.
    Dispel(Scale),
    /// Puts out fires.
    Douse,
    /// It leaves the fight for good.
    Departs,
    /// By so many points, or else wholly.
    Corrodes(Gear, Option<i32>),

    /// In feet, away from where it comes from.
    Push(Scale),
    Pull(Scale),
    Prone,
    /// One size larger, or smaller if negative.
    Grow(i32),
    Teleport(Scale),
    Move {
        far: Stride,
        provokes: bool,
    },
    /// The zone that bears this goes up to so many feet.
    Sends(Scale),
    Works(Fixture),
    /// So many times, with the bearer's weapon of this kind.
    Attack(String, i32),
    Hold(Grasp),
    Swallow {
        /// The damage that frees a victim, and what it has to hit.
        cut_out: Option<(i32, i32)>,
        /// In `fifth`, the DC of the save that keeps its victims down after that.
        disgorge: Option<i32>,
        room: i32,
        /// It falls on each victim as the bearer's turn starts.
        inside: Option<Arc<Spell>>,
    },
    /// So many, of one of these kinds.
    Summon(Vec<String>, Dice),
    Spawn(String),
    Split,
    Form {
        kind: String,
        keeps_mind: bool,
    },
    Turn {
        whom: CreatureType,
        rebukes: bool,
    },

    Modifier {
        affects: Vec<Affects>,
        value: Scale,
        /// Rolled and added to the value.
        dice: Option<Dice>,
        /// Such as "morale". Of bonuses of one kind only the best counts.
        kind: Option<&'static str>,
        /// The next attack roll uses it up.
        one_attack: bool,
        /// What it is worth instead when skillful criticals are on.
        skillful: Option<i32>,
    },
    // These six stand only in an ability that works always. The reader wraps any others in a grant of one.
    /// Or disadvantage, if false.
    Advantage(Vec<Affects>, bool),
    Resist {
        types: Vec<DamageType>,
        /// Its points are in `points`, and so is the damage that it absorbs for each point healed.
        how: Resistance,
        points: Scale,
        /// A weapon with any of these gets past it.
        except: DamageKinds,
    },
    Immune(Vec<Immunity>),
    Reduction(Reduction),
    StrikesAs(DamageKinds),
    /// Spells of up to this level.
    KeepsOut(i32),
    Quality(Quality),

    /// The creature bears this ability, until it has stopped so many points if there are any.
    Grant(Arc<Spell>, Option<Amount>),
    Then(Arc<Spell>),
    OneOf(Vec<Arc<Spell>>),
    Zone(Vec<Arc<Spell>>, Vec<Ground>),
}

impl EffectKind {
    /// The abilities that it holds.
    pub fn inner(&self) -> &[Arc<Spell>] {
        match self {
            EffectKind::Grant(one, _) | EffectKind::Then(one) => std::slice::from_ref(one),
            EffectKind::Swallow { inside, .. } => inside.as_slice(),
            EffectKind::OneOf(several) | EffectKind::Zone(several, _) => several,
            _ => &[],
        }
    }

    /// Whether it can be part of an ability that works always.
    pub fn can_stand(&self) -> bool {
        use EffectKind::*;
        matches!(
            self,
            Modifier { .. } | Advantage(..) | Resist { .. } | Immune(_) | Reduction(_) | StrikesAs(_) | Quality(_)
        ) || matches!(self, KeepsOut(_))
    }

    pub fn amount_mut(&mut self) -> Option<&mut Amount> {
        use EffectKind::*;
        match self {
            Damage(it, _) | Heal(it) | Repair(it) | Temporary(it) | NegativeLevels(it) => Some(it),
            AbilityDamage { amount, .. } => Some(amount),
            _ => None,
        }
    }

    /// Whether a living creature would have it fall on itself.
    pub fn is_kindly(&self) -> bool {
        use {self::Quality::*, EffectKind::*};
        match self {
            Condition(status) => status.is_welcome(),
            Grow(steps) => *steps > 0,
            Modifier { value, dice, .. } => value.at(20) + dice.map_or(0, Dice::most) >= 0,
            Advantage(_, is_good) => *is_good,
            Resist { how, .. } => *how != Resistance::Vulnerable,
            Quality(Bars | Crawls) => false,
            Sends(_) | Works(_) | KeepsOut(_) => true,
            Quality(Enfeebled) => false,
            Revive | Stabilize | Discharge => true,
            Quality(it) => !matches!(
                it,
                Anchored
                    | CannotHeal
                    | CannotReact
                    | CannotCast
                    | CannotRun
                    | HardToHeal
                    | Outlined
                    | Open
                    | Provokes
                    | CannotBreatheAir
            ),
            Form { keeps_mind, .. } => *keeps_mind,
            // What strikes back at others is a boon to its bearer.
            Grant(inner, _) => {
                inner.shape != crate::content::Shape::Caster || inner.when.is_chosen() || inner.is_kindly()
            }
            Then(_) | OneOf(_) => self.inner().iter().all(|inner| inner.is_kindly()),
            Zone(inner, ground) => {
                ground.iter().all(|it| matches!(it, Ground::Light | Ground::Dim | Ground::Shelter | Ground::Locked))
                    && inner.iter().all(|it| it.is_kindly())
            }
            Heal(_) | Repair(_) | Temporary(_) | Ends(_) | Cures(_) | Teleport(_) | Summon(..) | Split => true,
            Immune(_) | Reduction(_) | StrikesAs(_) | Move { .. } | Douse => true,
            Damage(..)
            | AbilityDamage { .. }
            | NegativeLevels(_)
            | Slay
            | Dispel(_)
            | Corrodes(..)
            | Push(_)
            | Pull(_) => false,
            Departs | Prone | Attack(..) | Hold(_) | Swallow { .. } | Spawn(_) | Turn { .. } => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellEffect {
    pub kind: EffectKind,
    /// In place of the spell's duration.
    pub rounds: Option<Amount>,
    /// Larger creatures are spared this effect.
    pub largest: Size,
    pub only: Vec<Proviso>,
    /// It falls on those who pass the save, and on no others.
    pub if_saved: bool,
    /// It falls on them too.
    pub no_save: bool,
    /// It falls only on those who fail the save by this much.
    pub fails_by: Option<i32>,
    /// In percent.
    pub chance: Option<i32>,
    pub on_self: bool,
    pub until: Vec<Ending>,
    /// The DC of the check that ends it.
    pub escape: Option<i32>,
    /// One that it makes ethereal gets about, and comes back by such an action.
    pub back: Option<crate::content::Occasion>,
    /// These two are for a teleport. It takes so many friends along.
    pub carries: Option<Scale>,
    pub via: Option<Via>,
    /// The DC of the check with which anyone tends the creature and so ends it.
    pub stanch: Option<i32>,
    /// For a swallow: the DC, before the spell's level, of keeping one's mind on a spell inside.
    pub distracts: Option<i32>,
    pub fifth: crate::content::fifth::EffectSheet,
    /// These three are for damage.
    pub nonlethal: bool,
    pub feeds: bool,
    pub withers: bool,
    /// Its zone is the band that ends this far beyond a wall.
    pub beyond: Option<crate::grid::Feet>,
    pub breaks: Option<crate::content::Breaks>,
    /// Its zone ends when it has worked on one creature.
    pub once: bool,
    /// Its zone works for each square that is entered, and not on one that stands still.
    pub each_square: bool,
    /// A try at its `escape` takes a whole turn.
    pub whole_turn: bool,
    /// What a corpse has to be, for a spawn that picks its own.
    pub corpse: Vec<Proviso>,
    /// The attack bonus of its zone, in place of its maker's.
    pub to_hit: Option<i32>,
    /// Creatures with more are spared this effect.
    pub hit_dice: Option<Scale>,
    /// All that a cure gives back, or the most that a modifier mounts up to.
    pub points: Option<Amount>,
    /// As harm, it never takes this many last points.
    pub leaves: Option<i32>,
    /// It ends only what has come from such a creature.
    pub laid_by: Vec<Proviso>,
    /// The least caster level at which it works.
    pub from_level: i32,
    /// Its modifier is the least armor class, and is not added.
    pub floor: bool,
}

impl SpellEffect {
    /// Whether it makes a zone that moves or acts.
    pub fn is_a_thing(&self) -> bool {
        use crate::content::Occasion::{Always, Near};
        matches!(&self.kind, EffectKind::Zone(all, _) if all.iter().any(|it| !matches!(it.when, Near | Always)))
    }

    /// Whether it makes a zone that holds a door shut.
    pub fn locks(&self) -> bool {
        matches!(&self.kind, EffectKind::Zone(_, ground) if ground.contains(&Ground::Locked))
    }

    pub fn new(kind: EffectKind) -> Self {
        SpellEffect {
            kind,
            rounds: None,
            largest: Size::Colossal,
            only: Vec::new(),
            if_saved: false,
            no_save: false,
            fails_by: None,
            chance: None,
            on_self: false,
            until: Vec::new(),
            escape: None,
            back: None,
            carries: None,
            via: None,
            stanch: None,
            distracts: None,
            fifth: Default::default(),
            nonlethal: false,
            feeds: false,
            withers: false,
            beyond: None,
            breaks: None,
            once: false,
            each_square: false,
            whole_turn: false,
            corpse: Vec::new(),
            to_hit: None,
            hit_dice: None,
            points: None,
            leaves: None,
            laid_by: Vec::new(),
            from_level: 0,
            floor: false,
        }
    }
}
