// The board's silhouette, cast on the table.
layout(location = 0) in vec4 corner;
uniform mat4 clipFromBoard;
uniform mat4 worldFromTilted;
uniform vec4 box;
uniform vec3 towardLamp;
uniform float tableHeight;
out vec2 uv;

void main() {
    uv = corner.xy;
    vec3 point = (worldFromTilted * vec4(box.xy + uv * box.zw, 0.0, 1.0)).xyz;
    point -= towardLamp * ((point.z - tableHeight) / towardLamp.z);
    gl_Position = clipFromBoard * vec4(point, 1.0);
}
