//! `generate`: an encounter for a party, on a map made for the terrain.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::{Force, Seed};
use super::failure::Failure;
use super::own_kinds;
use crate::analysis::review;
use crate::campaign::generate::{self, Layout, NoFight, Order};
use crate::content::{self, Draft, Figure, Goal, Land, Library, Options, Rules, SideId};
use crate::grid::{Map, Square};
use crate::platform::files;

/// Roll an encounter for a party, on a map made for the terrain
#[derive(Args)]
pub struct Generate {
    /// One of road, forest, hills, mountains, marsh, ruins and caves
    #[arg(long, value_name = "TERRAIN")]
    terrain: Land,
    /// Kinds, as in fighter-4,rogue-4, or an encounter, whose first side is the party [default: four heroes]
    #[arg(long, value_name = "KINDS-OR-LEVEL", value_delimiter = ',')]
    party: Vec<String>,
    /// The kinds that it meets, as in ogre,orc,orc [default: rolled on the encounter table]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    monsters: Vec<String>,
    /// The ruleset whose kinds are meant: d20, undnd or fifth. An encounter names its own
    #[arg(long, value_name = "RULESET", default_value = "d20")]
    rules: Rules,
    /// Lay the party round a fire, with the monsters closing in
    #[arg(long)]
    camp: bool,
    #[command(flatten)]
    seed: Seed,
    /// The RON file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if self.party.iter().any(|file| files::are_same(&self.output, Path::new(file))) {
            return Err(Failure::Refused("the output would replace the party's file".into()));
        }
        let library = own_kinds::library().of(self.rules);
        let roster = self.roster(&library)?;
        let layout = if self.camp { Layout::Camp } else { Layout::Meeting };
        let order =
            Order { land: self.terrain, layout, keeps_monsters: !self.monsters.is_empty(), seed: self.seed.or_new() };
        let (draft, meeting) = generate::redraw(&roster, &library, order).map_err(|why| match why {
            NoFight::Mistakes(mistakes) => Failure::Mistakes(mistakes),
            other => Failure::Refused(other.to_string()),
        })?;
        let rolls = meeting.iter().flat_map(|it| [vec![it.headline()], it.details()].concat());
        let mut report =
            rolls.reduce(|report, line| format!("{report}\n  {line}")).map_or(String::new(), |it| it + "\n");
        report.extend(review::draft(&draft, &library).iter().map(|warning| format!("warning: {}\n", warning.text)));
        let mut own = draft.sound_part(&library).0.own_kinds;
        own.extend(meeting.and_then(|_| library.own_encounter_table()));
        own_kinds::tell(&own);
        self.force.write_ron(&self.output, &draft.to_ron(), &report, out)
    }

    /// The party and the named monsters, standing anywhere.
    fn roster(&self, library: &Library) -> Result<Draft, Failure> {
        let mut blank = Draft::new("", Map::new(1, 1));
        blank.options = Options::of(self.rules);
        blank.side("heroes");
        let is_level = |word: &str| files::exists(Path::new(word)) || content::shipped_levels().contains(&word);
        let (mut draft, party) = match &self.party[..] {
            [level] if library.creature(level).is_none() && is_level(level) => {
                (Draft::open(level)?.over(&blank), &[][..])
            }
            kinds => (blank, kinds),
        };
        (1..draft.sides().len() as u16).rev().for_each(|side| draft.remove_side(SideId(side)));
        (draft.name, draft.briefing) = Default::default();
        draft.set_goal(Goal::DefeatAll);
        let (monsters, library) = (draft.side("monsters"), draft.library(library).0);
        for (flag, kinds, side) in [("--party", party, SideId(0)), ("--monsters", &self.monsters, monsters)] {
            for kind in kinds {
                let creature = library.known_creature(kind).map_err(|it| Failure::Refused(format!("{flag}: {it}")))?;
                draft.add_creature(Figure::new(&creature.kind, side, Square::default()));
            }
        }
        Ok(draft)
    }
}
