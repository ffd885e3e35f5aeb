//! Turns the arguments that a call borrows into ones that a recording can keep.

use crate::{
    pixel::{Addressing, Source},
    types::{ArrayData, Data, IndexSource, Indices, PixelStore, Pixels, UniformValue},
};

pub(crate) trait ToRecorded {
    type Recorded: 'static;

    /// With the `unpack` state, an image keeps only its own pixels. Without, it keeps its memory as it lies.
    fn to_recorded(&self, unpack: Option<PixelStore>) -> Self::Recorded;
}

impl<T: Copy + 'static> ToRecorded for T {
    type Recorded = T;

    fn to_recorded(&self, _: Option<PixelStore>) -> T {
        *self
    }
}

impl ToRecorded for ArrayData {
    type Recorded = Self;

    fn to_recorded(&self, _: Option<PixelStore>) -> Self {
        self.clone()
    }
}

impl<T: Clone + 'static> ToRecorded for Data<'_, T> {
    type Recorded = Data<'static, T>;

    fn to_recorded(&self, _: Option<PixelStore>) -> Self::Recorded {
        self.to_static()
    }
}

impl ToRecorded for UniformValue<'_> {
    type Recorded = UniformValue<'static>;

    fn to_recorded(&self, _: Option<PixelStore>) -> Self::Recorded {
        self.to_static()
    }
}

impl ToRecorded for Pixels<'_> {
    type Recorded = Pixels<'static>;

    fn to_recorded(&self, unpack: Option<PixelStore>) -> Self::Recorded {
        let &Self { layout, border, offset, .. } = self;
        let store = self.store.or(unpack);
        let addressing = store.and_then(|store| Addressing::new(layout, store).ok());
        let source = addressing.zip(self.bytes.as_deref()).and_then(|(addressing, bytes)| {
            // A tile of a sheet spans far more bytes than it has.
            Source::new(addressing, bytes).ok().filter(|_| bytes.len() / 2 > addressing.bytes() + 256)
        });
        let (bytes, store) = match source.zip(store).map(|(source, store)| source.compacted(store)) {
            Some((bytes, store)) => (Some(Data::from(&bytes[..]).to_static()), Some(store)),
            None => (self.bytes.as_ref().map(Data::to_static), store),
        };
        Pixels { layout, border, bytes, offset, store }
    }
}

impl ToRecorded for Indices<'_> {
    type Recorded = Indices<'static>;

    fn to_recorded(&self, _: Option<PixelStore>) -> Self::Recorded {
        let source = match &self.source {
            IndexSource::Memory(bytes) => IndexSource::Memory(bytes.to_static()),
            &IndexSource::Buffer { offset } => IndexSource::Buffer { offset },
        };
        Indices { count: self.count, kind: self.kind, source }
    }
}
