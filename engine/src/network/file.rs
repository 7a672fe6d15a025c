//! A network's bytes: a header, then every weight as a little-endian `i16`.

use super::{FEATURES, Network, PHASES, Row, WIDTH};

/// The last line is the format's version.
const HEADER: &[u8] = b"Enterprise network\n1\n";
const ROW_BYTES: usize = 2 * WIDTH;
const WEIGHT_BYTES: usize = (FEATURES + 2 * PHASES) * ROW_BYTES + 2 * PHASES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotANetwork {
    #[error("this is not a network of format version 1")]
    Header,
    #[error("the network has {0} bytes of weights instead of {WEIGHT_BYTES}")]
    Length(usize),
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotANetwork> {
        let weights = bytes.strip_prefix(HEADER).ok_or(NotANetwork::Header)?;
        if weights.len() != WEIGHT_BYTES {
            return Err(NotANetwork::Length(weights.len()));
        }
        let (rows, biases) = weights.as_chunks::<ROW_BYTES>();
        let mut features: Vec<Row> = rows.iter().map(|row| Row(numbers(row))).collect();
        let outputs = features.split_off(FEATURES);
        Ok(Self { features, outputs, output_biases: numbers(biases) })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.features.iter().chain(&self.outputs).flat_map(|row| &row.0).chain(&self.output_biases);
        HEADER.iter().copied().chain(weights.flat_map(|weight| weight.to_le_bytes())).collect()
    }
}

fn numbers<const N: usize>(bytes: &[u8]) -> [i16; N] {
    bytemuck::pod_read_unaligned::<[i16; N]>(bytes).map(i16::from_le)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_network_is_read_back() {
        let bytes = Network::embedded().to_bytes();
        assert!(Network::from_bytes(&bytes).as_ref() == Ok(Network::embedded()));
        assert_eq!(Network::from_bytes(&bytes[1..]), Err(NotANetwork::Header));
        assert_eq!(Network::from_bytes(&bytes[..HEADER.len() + 7]), Err(NotANetwork::Length(7)));
    }
}
