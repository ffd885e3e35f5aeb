//! Turns the arguments that a call borrows into ones that a recording can keep.

use crate::types::{ArrayData, Data, IndexSource, Indices, PixelStore, Pixels, UniformValue};

pub(crate) trait Keep {
    type Kept: 'static;

    fn keep(&self, unpack: PixelStore) -> Self::Kept;
}

impl<T: Copy + 'static> Keep for T {
    type Kept = T;

    fn keep(&self, _: PixelStore) -> T {
        *self
    }
}

impl Keep for ArrayData {
    type Kept = Self;

    fn keep(&self, _: PixelStore) -> Self {
        self.clone()
    }
}

impl<T: Clone + 'static> Keep for Data<'_, T> {
    type Kept = Data<'static, T>;

    fn keep(&self, _: PixelStore) -> Self::Kept {
        self.to_static()
    }
}

impl Keep for UniformValue<'_> {
    type Kept = UniformValue<'static>;

    fn keep(&self, _: PixelStore) -> Self::Kept {
        self.to_static()
    }
}

impl Keep for Pixels<'_> {
    type Kept = Pixels<'static>;

    fn keep(&self, unpack: PixelStore) -> Self::Kept {
        let bytes = self.bytes.as_ref().map(Data::to_static);
        Pixels {
            layout: self.layout,
            border: self.border,
            bytes,
            offset: self.offset,
            store: self.store.or(Some(unpack)),
        }
    }
}

impl Keep for Indices<'_> {
    type Kept = Indices<'static>;

    fn keep(&self, _: PixelStore) -> Self::Kept {
        let source = match &self.source {
            IndexSource::Memory(bytes) => IndexSource::Memory(bytes.to_static()),
            &IndexSource::Buffer { offset } => IndexSource::Buffer { offset },
        };
        Indices { count: self.count, kind: self.kind, source }
    }
}
