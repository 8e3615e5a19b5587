//! The shape of a Universal VTT file. Its unit is the square, and y points down.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub fn distance(self, other: Spot) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// `share` of the way to `other`.
    pub fn toward(self, other: Spot, share: f64) -> Spot {
        Spot { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

#[derive(Deserialize)]
pub struct File<'a> {
    #[serde(default, deserialize_with = "or_empty")]
    pub software: String,
    pub resolution: Resolution,
    #[serde(default, deserialize_with = "or_empty")]
    pub line_of_sight: Vec<Vec<Spot>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub objects_line_of_sight: Vec<Vec<Spot>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub portals: Vec<Portal>,
    #[serde(default, deserialize_with = "or_empty")]
    pub lights: Vec<Source>,
    #[serde(default, deserialize_with = "or_empty")]
    pub environment: Environment,
    #[serde(default, borrow)]
    pub image: Option<Image<'a>>,
    /// In our own exports, the map as an encounter.
    pub fivefoot: Option<String>,
}

/// Base64 or a file's name. It is borrowed, since it may be most of 256 MiB.
#[derive(Deserialize)]
pub struct Image<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Deserialize)]
pub struct Resolution {
    #[serde(default, deserialize_with = "or_empty")]
    pub map_origin: Spot,
    pub map_size: Spot,
}

#[derive(Default, Deserialize)]
pub struct Environment {
    pub ambient_light: Option<String>,
}

/// A light.
#[derive(Deserialize)]
pub struct Source {
    pub position: Option<Spot>,
    #[serde(default, deserialize_with = "or_empty")]
    pub range: f64,
    pub intensity: Option<f64>,
}

/// A door or a window. Some tools get its `position` wrong, so that is not read.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Portal {
    #[serde(default, deserialize_with = "or_empty")]
    pub bounds: Vec<Spot>,
    pub closed: Option<bool>,
}

fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}
