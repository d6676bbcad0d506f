{# The entry point of a stage that has one invocation for each `index`. It needs shared/grid.wgsl. #}
{% macro main_for_each_index() %}
@compute @workgroup_size({{ workgroup }})
fn main(
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) count: vec3u,
    @builtin(local_invocation_index) lane: u32,
) {
    let index = workgroup_index(id, count) * {{ workgroup }}u + lane;
    {{ caller() }}
}
{% endmacro %}
