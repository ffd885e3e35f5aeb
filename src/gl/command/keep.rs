//! Turns the arguments that a call borrows into ones that a recording can keep.

use crate::{
    pixel::{Addressing, Source},
    types::{ArrayData, Data, IndexSource, Indices, PixelStore, Pixels, UniformValue},
};

pub(crate) trait Keep {
    type Kept: 'static;

    /// With the `unpack` state, an image keeps only its own pixels. Without, it keeps its memory as it lies.
    fn keep(&self, unpack: Option<PixelStore>) -> Self::Kept;
}

impl<T: Copy + 'static> Keep for T {
    type Kept = T;

    fn keep(&self, _: Option<PixelStore>) -> T {
        *self
    }
}

impl Keep for ArrayData {
    type Kept = Self;

    fn keep(&self, _: Option<PixelStore>) -> Self {
        self.clone()
    }
}

impl<T: Clone + 'static> Keep for Data<'_, T> {
    type Kept = Data<'static, T>;

    fn keep(&self, _: Option<PixelStore>) -> Self::Kept {
        self.to_static()
    }
}

impl Keep for UniformValue<'_> {
    type Kept = UniformValue<'static>;

    fn keep(&self, _: Option<PixelStore>) -> Self::Kept {
        self.to_static()
    }
}

impl Keep for Pixels<'_> {
    type Kept = Pixels<'static>;

    fn keep(&self, unpack: Option<PixelStore>) -> Self::Kept {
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

impl Keep for Indices<'_> {
    type Kept = Indices<'static>;

    fn keep(&self, _: Option<PixelStore>) -> Self::Kept {
        let source = match &self.source {
            IndexSource::Memory(bytes) => IndexSource::Memory(bytes.to_static()),
            &IndexSource::Buffer { offset } => IndexSource::Buffer { offset },
        };
        Indices { count: self.count, kind: self.kind, source }
    }
}
