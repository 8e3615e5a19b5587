//! The kinds of country. Files and the window call it terrain, but here that is what one square is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Land {
    Road,
    Forest,
    Hills,
    Mountains,
    Marsh,
    Ruins,
    Caves,
}

impl Land {
    pub const ALL: [Land; 7] =
        [Land::Road, Land::Forest, Land::Hills, Land::Mountains, Land::Marsh, Land::Ruins, Land::Caves];

    pub const NAMED: [(&str, Land); 7] = {
        let (mut named, mut index) = ([("", Land::Road); 7], 0);
        while index < named.len() {
            named[index] = (Land::ALL[index].key(), Land::ALL[index]);
            index += 1;
        }
        named
    };

    /// As files and commands spell it.
    pub const fn key(self) -> &'static str {
        ["road", "forest", "hills", "mountains", "marsh", "ruins", "caves"][self as usize]
    }

    /// As the window shows it.
    pub const fn title(self) -> &'static str {
        ["Road", "Forest", "Hills", "Mountains", "Marsh", "Ruins", "Caves"][self as usize]
    }

    /// "in the forest".
    pub fn whereabouts(self) -> String {
        format!("{} the {}", if self == Land::Road { "on" } else { "in" }, self.key())
    }
}
