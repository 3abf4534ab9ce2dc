// The wireframe, blended over the picture.
out vec4 result;

void main() {
    result = vec4(0.0, 0.0, 0.0, 0.7);
}
