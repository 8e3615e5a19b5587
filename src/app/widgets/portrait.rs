//! What the board and the bars show of one creature, copied out of a battle.

use crate::battle::{Battle, Condition, CreatureId, Fighter, Life, Pool, Pools, Posture};
use crate::grid::Footprint;
use crate::present::paint::{self, Colour, Piece, TokenLook, palette};

const POOL_COLOURS: Pools<Colour> = Pools::new(palette::VITALITY, palette::WOUNDS);

pub struct Portrait {
    pub id: CreatureId,
    pub name: String,
    pub look: TokenLook,
    pub footprint: Footprint,
    pub pools: Pools<Option<Pool>>,
    pub posture: Posture,
    pub life: Life,
    pub gone: bool,
    pub conditions: Vec<Condition>,
}

impl Portrait {
    /// One that is not in the fight has no components to read, and counts as gone.
    pub fn of(who: Fighter) -> Self {
        let (here, rules) = (Some(who).filter(|who| who.is_here()), who.rules());
        Portrait {
            id: who.id,
            name: who.name().to_owned(),
            look: TokenLook::of(who),
            footprint: paint::as_drawn(who.map(), who.footprint()),
            pools: here.map(Fighter::pools).unwrap_or_default(),
            posture: here.map_or(Posture::Standing, Fighter::posture),
            life: who.life(),
            gone: here.is_none_or(Fighter::is_gone),
            conditions: here.map(|who| rules.conditions(who)).unwrap_or_default(),
        }
    }

    pub fn is_upright(&self) -> bool {
        self.life == Life::Active && self.posture != Posture::Prone
    }

    /// Each pool that it has, with how full it is and its colour.
    pub fn bars(&self) -> impl Iterator<Item = (Pool, f32, Colour)> {
        let pools = self.pools.into_iter().zip(POOL_COLOURS).filter_map(|(pool, colour)| Some((pool?, colour)));
        pools.map(|(pool, colour)| (pool, (pool.now as f32 / pool.max.max(1) as f32).clamp(0.0, 1.0), colour))
    }

    /// Its token. `active` is whether it is its turn.
    pub fn piece(&self, active: bool) -> Piece {
        let mut piece = Piece::new(self.look.clone(), self.footprint);
        piece.posture = match (self.life, self.posture) {
            (Life::Active, Posture::Standing | Posture::Seated) => paint::Posture::Standing,
            (Life::Active, Posture::Prone) => paint::Posture::Prone,
            _ => paint::Posture::Down,
        };
        piece.trimmings.active = active;
        if self.life == Life::Active {
            piece.trimmings.pools = self.bars().map(|(_, fraction, colour)| (fraction, colour)).collect();
            let badges = self.conditions.iter().filter_map(|condition| condition.badge);
            piece.trimmings.badges = badges.map(|glyph| (glyph.to_owned(), palette::GOLD)).collect();
        }
        piece
    }
}

/// By their ids, with those who have yet to join the fight.
pub fn everyone(battle: &Battle) -> impl Iterator<Item = Fighter<'_>> + Clone {
    (0..battle.encounter().creatures.len() as u16).map(|id| battle.fighter(CreatureId(id)))
}
