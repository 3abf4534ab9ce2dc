// Depth alone.
void main() {
    cutOut(alphaHere());
}
