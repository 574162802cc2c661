/// A table that grows as it is written to. Cells never written hold the default.
#[derive(Default)]
pub(super) struct Grid<T> {
    rows: Vec<Vec<T>>,
    cells: usize,
}

impl<T: Copy + Default> Grid<T> {
    pub(super) fn get(&self, row: u32, column: u32) -> T {
        self.rows.get(row as usize).and_then(|row| row.get(column as usize)).copied().unwrap_or_default()
    }

    /// A row that is at least `width` long.
    pub(super) fn row(&mut self, row: u32, width: usize) -> &mut [T] {
        if self.rows.len() <= row as usize {
            self.rows.resize_with(row as usize + 1, Vec::new);
        }
        let cells = &mut self.rows[row as usize];
        if cells.len() < width {
            self.cells += width - cells.len();
            cells.resize(width, T::default());
        }
        cells
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, row: u32, column: u32) -> &mut T {
        let (index, column) = (row as usize, column as usize);
        if self.rows.get(index).is_none_or(|cells| cells.len() <= column) {
            self.row(row, column + 1);
        }
        &mut self.rows[index][column]
    }

    pub(super) fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }

    pub(super) fn cells(&self) -> usize {
        self.cells
    }
}
