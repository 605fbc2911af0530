//! The network's weights, and their form as a file.

use std::sync::LazyLock;

use crate::rules::Variant;

/// Two sides, six kinds of piece and 64 squares.
pub const INPUTS: usize = 2 * 6 * 64;
pub const HIDDEN: usize = 128;
pub const OUTPUT_BUCKETS: usize = 4;
/// 1.0 in the hidden layer's fixed-point numbers.
pub const HIDDEN_ONE: i16 = 255;
/// 1.0 in the output layer's.
pub const OUTPUT_ONE: i16 = 128;

/// One number for each hidden neuron, aligned for vector instructions.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; HIDDEN]);

#[derive(PartialEq, Eq)]
pub struct Network {
    pub(super) inputs: Box<[Row; INPUTS]>,
    pub(super) hidden_biases: Row,
    pub(super) outputs: [OutputLayer; OUTPUT_BUCKETS],
}

#[derive(PartialEq, Eq)]
pub(super) struct OutputLayer {
    /// For the hidden layer of the side to move, and for the other side's.
    pub weights: [Row; 2],
    pub bias: i16,
}

impl Row {
    #[inline(always)]
    pub fn combine(&mut self, other: &Self, operation: impl Fn(i16, i16) -> i16) {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = operation(*own, other);
        }
    }
}

impl Network {
    pub const FILE_BYTES: usize = 2 * ((INPUTS + 1) * HIDDEN + OUTPUT_BUCKETS * (2 * HIDDEN + 1));

    /// Makpong has no network: its threats are so unlike Makruk's that neither would suit it.
    pub fn of(rules: Variant) -> Option<&'static Self> {
        fn embedded(bytes: &[u8]) -> Network {
            Network::read(bytes).expect("the embedded networks have the right size")
        }
        static HOUSE: LazyLock<Network> =
            LazyLock::new(|| embedded(include_bytes!("../../../../assets/networks/house.nnue")));
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| embedded(include_bytes!("../../../../assets/networks/standard.nnue")));
        match rules {
            Variant::House => Some(&HOUSE),
            Variant::Standard => Some(&STANDARD),
            Variant::Makpong => None,
        }
    }

    /// A file is little-endian 16-bit numbers: a row for each input, the hidden biases, two rows
    /// for each output layer, and the output biases. `None` if its size is wrong.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != Self::FILE_BYTES {
            return None;
        }
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (rows, biases) = numbers.as_chunks();
        let (inputs, rest) = rows.split_at(INPUTS);
        Some(Self {
            inputs: inputs.iter().copied().map(Row).collect::<Vec<_>>().try_into().ok()?,
            hidden_biases: Row(rest[0]),
            outputs: std::array::from_fn(|bucket| OutputLayer {
                weights: [1, 2].map(|half| Row(rest[2 * bucket + half])),
                bias: biases[bucket],
            }),
        })
    }

    /// Every number, in the order of the file.
    pub fn numbers(&self) -> impl Iterator<Item = i16> {
        let output_rows = self.outputs.iter().flat_map(|output| &output.weights);
        let rows = self.inputs.iter().chain([&self.hidden_biases]).chain(output_rows);
        rows.flat_map(|row| row.0).chain(self.outputs.iter().map(|output| output.bias))
    }
}
