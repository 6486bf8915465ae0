enable subgroup_size_control;
requires linear_indexing, subgroup_id;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> sums: array<u32>;

@compute @workgroup_size(32, 2) @subgroup_size(16)
fn main(
  @builtin(global_invocation_index) invocation: u32,
  @builtin(workgroup_index) workgroup: u32,
  @builtin(subgroup_id) subgroup: u32,
) {
  @diagnostic(off, derivative_uniformity) if invocation > 0 {
    sums[workgroup] = subgroupAdd(subgroup);
  }
}
