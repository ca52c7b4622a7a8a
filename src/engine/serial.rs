//! The engine's values in messages between wasm modules. What is read is checked like any argument.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::side_of;
use super::{Grid, RuleSet, Rules};

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.exponents().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let exponents = Vec::<u8>::deserialize(deserializer)?;
        Self::from_exponents(side_of(exponents.len()), &exponents).map_err(Error::custom)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.set(), self.size(), self.target()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (set, size, target) = <(RuleSet, usize, u64)>::deserialize(deserializer)?;
        Self::new(set, size).and_then(|rules| rules.with_target(target)).map_err(Error::custom)
    }
}
