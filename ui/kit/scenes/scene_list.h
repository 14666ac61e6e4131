#pragma once

namespace stackwell {

class Sketch;

// A well covers the middle of a scene, so what is worth seeing stands at the sides.
namespace scenes {

void wellOnHill(Sketch& s);
void meadow(Sketch& s);
void peaks(Sketch& s);
void sky(Sketch& s);
void forest(Sketch& s);

void lake(Sketch& s);
void coast(Sketch& s);
void saltFlat(Sketch& s);
void desert(Sketch& s);
void castles(Sketch& s);

void cavern(Sketch& s);
void roots(Sketch& s);
void mine(Sketch& s);

void pixelTown(Sketch& s);
int pixelTownHue(int level);
void machine(Sketch& s);
void paper(Sketch& s);

} // namespace scenes

} // namespace stackwell
