"""Der Musikclub as a picture, as sound and as MIDI."""
