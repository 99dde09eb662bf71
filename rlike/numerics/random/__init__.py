"""Random draws that use a stream's uniforms in the order that R does."""
