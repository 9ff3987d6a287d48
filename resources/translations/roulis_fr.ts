<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BookText</name>
    <message>
        <source>Maze %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the way from the dot to the star.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Heavy ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slick ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language will change when Roulis next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>No medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>Roulis needs OpenGL 3.3, but %1. Update the graphics driver, or install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1. roulis-cli works without OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecipeDialogs</name>
    <message>
        <source>;;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Own Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell graphs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut to a Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images and text masks (*.png *.jpg *.jpeg *.bmp *.gif *.pbm *.svg *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut to Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayFiles</name>
    <message>
        <source>Replays (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>Harder and harder · level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless · stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared maze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TiltNumber</name>
    <message>
        <source>Mouse sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 2, half the movement gives the same tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 1, a full push gives less than the steepest tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick dead zone (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stick this close to its middle tilts nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the board takes to follow the mouse or the stick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key smoothing (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the board takes to follow a key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>campaign</name>
    <message>
        <source>The Roulis campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the pointer away from the middle, or hold the arrow keys, and the board leans that way. Roll the marble to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble keeps rolling when the board is level. Lean the other way before each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every way leads somewhere. Find the route with your eyes before you roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls are your friends. Lean into the corner ahead and let them steer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One way is short and twisty, the other long and straight. Which is quicker?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real maze at last. If you are lost, trace the way back from the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strange Floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six walls to a cell and no sharp corners. Keep the lean turning and the marble will flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is in the middle. Roll round each ring, and lean inwards as its door comes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles zigzag, but a straight line fits through them. Look for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every street of pentagons leads to the market square. Only one leads out of it to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old Cairo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any goal will do. They look equally near, and they are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This floor has no repeating pattern, so no rhythm will help you. Read each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never the Same Twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hole sends the marble back to the start, and the clock runs on. Give them room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch a checkpoint, and a fall brings you back only that far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The holes wait at the outside of the bends. Slow down and hug the inner corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Inside Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small marble, as in the wooden game. Rest it against a wall, then take the next hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grandfather&apos;s Toy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wall to lean on. Small tilts, and stop at each landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tightrope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No walls and no set route. Pick your own line between the holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swiss Cheese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice and Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice has almost no drag. Whatever speed you bring, you must take away yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand drags. The straight way is seldom the quick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each icy straight ends in a hole, with sand before it. Let the sand do the braking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here will slow you but the opposite lean. Stay slow enough to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy marble hardly feels drag. It gathers speed for as long as you let it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity is weak here, and there is no air. Lean early, and wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moonwalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small Mercies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is too short for this hourglass. Each time bonus buys you the next stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrowed Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time you need lies off the route. Fetch what is near, and leave what is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth the Detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy marble ploughs through sand. Pick up the weight before each crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This floor is sticky. Wax frees the marble for a while: reach the next before it wears off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber walls throw the marble at the holes. Putty deadens them for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every bonus is a kindness. Some make the marble light or sticky: learn which, and steer round them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed Blessings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumpers kick harder than you hit them. Thread between them, or enjoy the ride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pachinko</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These bumpers patrol. Stop, watch the rhythm, then go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no getting past it in the corridor. Pull aside, and let it go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay-by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These walls kick like pinball. Touch them gently and they let you slide; hit them and they answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a knock takes all your speed, not only the part that met the wall. Keep to the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the traffic, and leave it at the right door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that the table has taught you, in one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a raft now. The water is all but still here, so it plays as it did on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lagoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small swell leans the deck to and fro. Let go for a moment, and watch what the sea does by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Airs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No door leads on. Roll on to a ramp the way that it points, and it throws you over the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is little shelter here. Lean against each wave as it comes, and keep off the hatches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the green spring, then hop the walls with a run-up. The spring comes back when it has worn off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of these ramps point out to sea. This marble is cork, so it floats, but a swim costs time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the Plank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This marble is lead, and the raft heels under it. Whichever side you are on is downhill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The swell is building in the fog. Rest against a wall while a wave goes by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea Fret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board barely tilts, and the sea is stronger than you are. Shelter in a corner, and go when the wave goes your way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray has frozen on the deck, and every wave carries you further than you meant. The dead ends are open hatches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen Spray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose cargo is sliding about. Ride the ramps between the holds, and hop the last bulkhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full gale, in the dark. Time each dash to the waves, and make for the light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night Storm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>cannot %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off: it ends in the middle of its JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at least %1 elements, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written by a newer Roulis: its format is version %1, and this program reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level has at most %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list has more than the limit of %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (write decimals with a point)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown %1 %2 (did you mean %3?); choose from %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown %1 %2; choose from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 x %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a colour of the form RRGGBB, such as 1971c2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres a board unit (10 unless the marble&apos;s size is given)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real marble&apos;s diameter; the board is scaled to suit it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour each cell by its distance from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave no gaps in the border at the start and the finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the walls on paper, if not the level&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank paper around the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the walls and the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour behind the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels an inch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls&apos; thickness, if not the level&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame&apos;s width beyond the outer wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble&apos;s play in doors and holes and under the lid (0.5 if not given). With the marble&apos;s size, the board is scaled so that its narrowest door leaves just this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor&apos;s thickness, and the lid&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a lid that screws on, and raise the walls above the marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screws&apos; diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nozzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer&apos;s nozzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer&apos;s bed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheets&apos; thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kerf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width that the beam burns away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheets&apos; size; without it, one sheet grows to hold every part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet to cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this sheet alone, counting from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the form WxH, such as 300x200</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is text in UTF-16: save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a maze in any format that Roulis reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected two numbers, found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge needs a cell on at least one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this edge is listed as both open and closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells %1 and %2 share no border between vertices %3 and %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gaps in the border were closed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row of walls, such as #####, was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;#&apos;, a space, &apos;.&apos;, &apos;+&apos;, &apos;S&apos;, &apos;E&apos; or &apos;G&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 is too large: a level has at most %3 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell (%1, %2) has no wall to the %3, but cell (%4, %5) has one to the %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format holds a whole rectangle, so absent squares become sealed cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format has no marks: the start becomes the bottom left cell, and the goal the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a binary maz file has 256 bytes for 16x16 cells, or 1024 for 32x32, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1, for cell (%2, %3), is %4, but wall bits add up to at most 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a binary maz file holds 16x16 or 32x32 cells, not %1x%2; micromouse and num hold any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row starts to the left of the first one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown walls (&apos;.&apos;) were taken as closed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a post, &apos;o&apos; or &apos;+&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;---&apos; or three spaces, found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;|&apos; or a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;S&apos;, &apos;G&apos; or a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line of posts and walls, such as +---+---+, was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze must start with a line of posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row has four characters for each cell, and then one more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze must end with a line of posts, below a row of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 and a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line 1, column 1: expected the lines &apos;type octile&apos;, &apos;height H&apos;, &apos;width W&apos; and &apos;map&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;map&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height is %1, but the map has %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of . G S @ O T W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format has no marks, so the start and the goals are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the 6 numbers X Y N E S W, found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from 0 to %1, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line of the form X Y N E S W was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell (%1, %2) is already on line %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends without cell (%1, %2) of its %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;]&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no list of rows, such as [[1, 1], [1, 0]], was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is too long: a map has at most %1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 tiles, and the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1 possible starts, the lowest was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gymnasium PointMaze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a maze in text has at most %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a maze in text has at most %1 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, found the end of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 characters, and should have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no free tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 cells, and a level has at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format holds only mazes on a square grid, and cell %1 is not a unit square of one; the graph format holds any maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format has no items, so they are left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no solution to draw: no route leads from the start to a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patrolling %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; to keep the marble of %L2 mm, make the maze about %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board to be made has at most %1 cells, and this level has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls of %L1 mm would bury cells of %L2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame of %L1 mm is too narrow for screws of %L2 mm: it needs at least %L3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doors are too tight for a marble of %L1 mm with %L2 mm of clearance (places: %3); the narrowest, at (%L4, %L5), is %L6 mm wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a real marble cannot finish: no route leads through doors from the start to a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holes smaller than the marble are widened, so that it drops through: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>items that cannot be made are left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame alone is too large for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest that fits has cells of %1 mm, for a marble of %2 mm%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DXF sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is %1, in %2 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls of %L1 mm are too thin to survive cutting from %2 mm material: make them at least %3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loose pieces in each wall layer: %1, such as the one around (%L2, %L3); glue them where they are engraved on the base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a marble of %L1 mm needs %2 layers of %3 mm material, and the most is %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wall layers of %2 cells are too many: a file holds at most %3 cells in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kerf of %1 mm is too wide to cut holes for screws of %2 mm and a marble of %L3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of %1 does not fit a sheet of %2 with %3 mm to spare all round: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sheet %1: the parts take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is %1, for a marble of %L2 mm: a base, %3 wall layer%4 and a lid, on %5 sheet%6 of %7, held by %8 screws of %9 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board with a printed lid has at most %1 cells, and this level has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is %1, for a marble of %L2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and its lid takes %2 screws of %3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls of %L1 mm are too thin for a nozzle of %2 mm, which needs %3 mm for its two lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board, %1, is larger than the bed, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board and its lid do not fit the bed together: separate them in the slicer, and print them in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis marble maze, in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STL solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start a zip archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make the zip archive: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the zip archive back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3MF solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rubber walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heavy marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>felt walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waxed floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steep board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>springy walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinball walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no maze was found that the autopilot can finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily maze %1-%2-%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the index of an unpacked pack: build it with &apos;roulis-cli pack&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack has at most %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route is too long for the autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of %L1 s is too short: even at its top speed the marble needs %L2 s to reach the goal, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot finishes in %L1 s; the time limit is %L2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot needs %L1 s, but the time limit is %L2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot found no way on from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proof was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and the designer&apos;s run no longer finishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The designer&apos;s run finishes in %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run does not reach this level&apos;s goal in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind of race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raced under simulation version %1, and this program has version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a race has from 1 to %1 racers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected those of %1 racers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every racer has one input a tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each line but the last holds one second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the race is longer than half an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more after the replay&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short after tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs do not give the recorded race: it differs in the second after tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished after %L1 s (%2 ticks)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs do not give the recorded run: it differs in the second after tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run ends at tick %1, but its inputs go on to tick %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>played under simulation version %1, and this program has version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a replay as Roulis writes one: it is another kind of file, or it was reformatted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: the file was altered or damaged: this line does not match its seal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 rows, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 characters, each &apos;.&apos; or &apos;#&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board has from 1 to %1 cells, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected [x, y], found a list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coordinates must be within %1 of the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble (radius %1) is too big for the start, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble (radius %1) is too big for the door at %2, between cells %3 and %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble cannot move: %1 is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the steepest tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route from the start to the goal, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is also a goal, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell is unreachable from the start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells are unreachable from the start, such as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A better medal has been given a longer time than a lesser one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a share code has no %1 in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is too long to be a share code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the share code has a typing mistake, or a part of it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the share code is mistyped, or comes from a newer Roulis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path cannot go from %1 to %2: no door that the marble fits joins them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to regenerate: that takes at least two neighbouring cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the walls that were kept leave %1 of the cells unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path needs at least two cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path crosses itself at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size %1x%2: the width and the height must be at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size %1x%2: a level has at most %3 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is empty: it leaves no cells, and a maze needs at least two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask leaves only one cell, and a maze needs at least two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>braid %1: it must be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape&apos;s %1 pieces were joined by bridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 shares no side with the piece that holds cell 0, so no maze can join them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some doors, such as those of cell %1, are too narrow for the default marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected [ticks, tilt_x, tilt_y], and at most hop, rudder and sail after them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run is longer than 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patrol leaves the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is inside a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leap is too low to clear the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble starts in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble (radius %1) is too big to pass %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way past %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a patrol has at most %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level has at most %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts seconds back on the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the marble heavier or lighter for a while; a heavy one rolls faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the drag for a while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how the marble comes off walls for a while</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble drops in when its centre is over it, and returns to the last checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the marble returns to, once it has touched it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright cylinder that kicks the marble, and may patrol a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with almost no drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with heavy drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the player jump for a while; it comes back once it has worn off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws a marble that rolls on to it along its heading, anticlockwise from east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumpers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not 16 hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has %1 edges, but there are %2 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the digit for edge %1 is neither 0 nor 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge %1 is on the outline, and cannot be open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 numbers, which is not a multiple of 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 normals for %2 positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no vertex %1: the part has %2 positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has %1 parts, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has %1 triangles, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has no triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected 3 numbers, found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a gmesh file: it does not start with GMSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is version %1 of gmesh, and only version %2 can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1: %2 bytes follow the last part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off in %1: %2 bytes are needed, and %3 are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 is out of range: it must be from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part&apos;s header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the part&apos;s name has %1 bytes, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the emission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level&apos;s name, shown in play and on exports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds allowed for each unit of the shortest route; the limit is at least 5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble&apos;s radius; a square cell is 1 across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavier marble is slowed less by friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of a wall and of its round ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the walls above the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g: on a slope of angle a, the marble accelerates by g sin a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k: the drag is k times the speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of speed kept in a bounce; above 1, walls kick like pinball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide scales the speed into the wall; mirror scales all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the board can lean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marble never goes faster, and a kick adds speed only up to half of this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the board is: on a table, or afloat at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the board and the marble are made of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At sea, the sun rises at 6 and sets at 18</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At sea, the share of the sky that clouds cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At sea, from dry to a downpour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At sea, from a clear horizon to thick fog; the board stays clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind that raises the waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the waves and the islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large a board unit is beside the waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is longer than %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the form KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 props, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the props have %1 triangles in all, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no model %1: the level has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they cover %1 pixels of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start&apos;s cell is gone, so it moved to the nearest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal&apos;s cell is gone, so it moved to the nearest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wall was opened to keep the maze connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 walls were opened to keep the maze connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>items removed with their cells: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board of your own cells cannot be resized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind of item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a share from 0 to 1, such as 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the form KIND=SHARE (write decimals with a point)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the form MIN..MAX, such as 20..30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no maze with a difficulty of %1..%2 was found: the %3 seeds from %4 up gave %5..%6, so try another range, size or algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the share code comes from another Roulis: its generator is version %1, and this one is version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of the share code is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a generated maze has a share code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a maze cut by a mask or made on your own tiling has no share code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level that was edited after it was generated has no share code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest apart on the border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On opposite sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the border to the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random walks that erase their loops. Every maze is equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One long random walk. Every maze is equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long winding corridors with few dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long corridors that branch off the earliest cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors in random order. Many short dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads from one cell. Direct routes and many dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridors that branch now and then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long walls that split rooms into smaller rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row, keeping every part connected to the next row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs along each row, each with one door northwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell opens north or east. Strongly diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wandering origin rearranges a maze, one wall a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither an image nor UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: expected &apos;.&apos; for a cell or &apos;#&apos; for none, found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this row is %2 wide, but the first is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask has at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is empty: write &apos;.&apos; for a cell and &apos;#&apos; for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is degenerate: it has one corner twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is degenerate: its outline doubles back on itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crosses itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is concave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is degenerate: it has no area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 is degenerate: it has fewer than three corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 has more than %2 corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1 overlaps cell %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penrose rhombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Octagons and squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kagome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rhombitrihexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snub square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snub hexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elongated triangular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truncated hexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truncated trihexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cairo pentagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rhombille</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server makes no sense: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server closed the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a race needs a level, and from 1 to %1 racers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message of kind %1 has no place here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server has stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a snapshot does not fit the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program and the server disagree about the race at tick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the results do not fit the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>malformed message: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more after its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or a length is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>malformed message: it has %1 bytes, and may have from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>malformed message: there is no kind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name has from 1 to %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name cannot hold control characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message of kind %1 has no place in a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that must wait until the race is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the room&apos;s owner can do that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels are coming too fast: try again in a moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jasper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beryl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server allows %1 connections from one address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server is full, at %1 connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connections from this address are coming too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages are coming too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a client must say Hello, and then Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server has protocol %1 and simulation %2, but the client has %3 and %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server needs a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this server is full, at %1 rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new connection has taken this one&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the room is full: it holds %1 players and %2 spectators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes more than a room&apos;s share of the server&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was heard from the client for too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server is shutting down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has %1 %2, and a race allows %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level for a race has no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangles in its props</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls, doors and items near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level takes too long to prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no route from its start to a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the marble does not fit in the start, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of the level is out of place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls of %L1 mm are too thin for a file to hold, on a board that reaches %L2 mm from the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board would not be one sound solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lid would not be one sound solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two corners meet at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge near %1 has no opposite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge at %1 has more than two faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a triangle at %1 has no area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in %1 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is inside out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1x%2, and a mask has at most %3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged or cut off (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has the character U+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is empty: there are no letters to cut the board to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the words may have at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the font %1 is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the words are too large for a mask: use fewer or shorter lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not HOST:PORT (IPv6 is not supported)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a host&apos;s name or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a port from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no computer is known as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot listen on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is nearly full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open a socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open a connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libsodium cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its first line must hold the password, and is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged or cut off: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format can mark a start only in the top row and a goal only in the bottom row, so the others are lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitmap, a pixel a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a book holds from 1 to %1 mazes, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a book holds at most %1 cells in all, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maze %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown paper %1; choose from a4, a5, letter, or give WxH in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a book with %1 mazes a page has from 2 to %2 pages, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this recipe gives only %1 different mazes, not %2: try a larger size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mazes that were given more than once appear once; left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mazes do not fit on a page of this size, with its margins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too fine for a pencil: put fewer on a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no share code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some PDF readers cut off a page that is longer than %L1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make a PDF page of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture of %1 x %2 pixels is too large: use smaller cells, or at most %3 dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory for a picture of %1 x %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 x %3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot encode the picture as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no shader %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: the name of an included file goes in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot read %2: that would make a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the OpenGL context cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no theme %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%L1, %L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2), %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 x %L2 x %L3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1..%L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s/unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walnut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bumper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::AnalysisPanel</name>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard the route is to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors on the shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells with one door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time allowed in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells with three or more doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors that could be closed without cutting any cell off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that cannot be reached from the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Arcade</name>
    <message>
        <source>The campaign cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the campaign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste the code. Case, spaces and dashes do not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has no share code. Send its file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on the clipboard. Anyone who enters it gets this maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Autosave</name>
    <message>
        <source>No spare copy of your unsaved work can be kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis was stopped with unsaved changes to “%1”. A copy from %2 was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best picture that keeps play smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a machine with no graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving shadows, reflections and coloured lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds bloom, smooth edges and living ripples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::BookDialog</name>
    <message>
        <source>Puzzle Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New mazes like this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New square mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This maze alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level files or packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds count up from this level&apos;s, and no maze appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the start and the finish go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mazes a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra margin on the side of the binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a code under each maze, to play it in Roulis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels and Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose some levels or a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book has %1 pages of %2, with the solutions from page %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::CarveTool</name>
    <message>
        <source>build walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carve</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::DifficultySearch</name>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::DiskCopy</name>
    <message>
        <source>Something else has changed “%1” on the disk. Saving over it would lose that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Editor</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look straight down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darken cells by their distance from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dead Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark dead ends, junctions, loops, and cells that are cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the marble while you edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Blank Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &amp;No Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &amp;Every Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animate the Generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the algorithm make this maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick from the neighbouring seeds by eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Props</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt with the pointer or the arrow keys. Move a slider while the marble rolls, and feel the change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::EditorMode</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ExportOptionsForm</name>
    <message>
        <source>%1 width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::FileActions</name>
    <message>
        <source>Mazes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level packs and replays (*.roulispack *.replay)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on a new maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import a maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the maze in another format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a PDF of many mazes, with solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the last edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::GalleryPanel</name>
    <message>
        <source>Neighbouring seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1
…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1
difficulty %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::GeneratorShow</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording the generator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is cleared, and walls will grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first cell is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new walk begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the walk takes a random step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the walk meets itself, and erases its loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the walker moves on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a door opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wall is built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished, in %L1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::GoalTool</name>
    <message>
        <source>erase goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paint goals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::HomeScreen</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt the board, and beat the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a maze to play, print or cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a share code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marble mazes on a tilting board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Hud</name>
    <message>
        <source>%1 within %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ItemTool</name>
    <message>
        <source>Patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add points to the bumper&apos;s patrol; Shift-click removes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the ramp; or drag the ring where the marble lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shorten a patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level has at most %L1 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extend a patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paint the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete an item</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ItemsPanel</name>
    <message>
        <source>Selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To place: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace every item, with a new seed each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove all items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 for none to 1 for many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scatter items</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Legend</name>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::LevelPicker</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All levels against the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gold, %2 silver, %3 bronze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all levels in %1, assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all levels in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::LevelTile</name>
    <message>
        <source>Not finished yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::LockTool</name>
    <message>
        <source>Regenerate the Rest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::MainWindow</name>
    <message>
        <source>Main Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Roulis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Roulis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Roulis %1&lt;/h3&gt;&lt;p&gt;A studio for tilting-board marble mazes.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::MaskTool</name>
    <message>
        <source>paint the shape</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::OutputDialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PackEditor</name>
    <message>
        <source>Level packs (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours that share one make a chapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown as the level starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with the Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Pack Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add some levels to begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proving… %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels (*.roulis);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the pack?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ParameterPanel</name>
    <message>
        <source>Restore defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PathTool</name>
    <message>
        <source>Grow Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw the solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PlayActions</name>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play the Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the open level against the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign, endless play and the daily maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Daily Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a &amp;Share Code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy the Open Level&apos;s Share Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a &amp;Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ack Editor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not kept as the proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach Proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is now the level&apos;s proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PlayScreen</name>
    <message>
        <source>%1 is connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause: Start
Restart: Y
Camera: X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause: Esc
Restart: %1
Camera: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost hidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PlaySession</name>
    <message>
        <source>The level cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up the board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up the ghost…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1, assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best split %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest: stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale ghost: the level has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted: %1% speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the pack again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race a replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store this run in the level, as proof that it can be finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy share code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PreviewPane</name>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows turn or move it, + and - zoom, Home fits it, and Page Up and Page Down turn the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn, right-drag to move, scroll to zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move, scroll to zoom, double-click to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ProgressStore</name>
    <message>
        <source>Your saved progress cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2

The file has been set aside, unchanged, as %3, and a new one started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::PropsPanel</name>
    <message>
        <source>Decorate the level with your own models. The Roulis add-on exports them from Blender, and they are saved inside the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Props</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulis meshes (*.gmesh);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::RecipePanel</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of dead ends to open up into loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a seed by difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image or Text Mask…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random Seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::RegionTool</name>
    <message>
        <source>regenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Remaker</name>
    <message>
        <source>The new maze replaces your edits. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change the seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find makes a whole new maze. Clear the locked cells first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>find a maze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::ReplayScreen</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tick back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tick on (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick %1 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::RunScreen</name>
    <message>
        <source>Following camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::SelectTool</name>
    <message>
        <source>Regenerate These</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::SettingsDialog</name>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stick is at %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gamepad. Plug one in at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 From %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assist: game speed (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows the marble and the clock alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 100%, runs are marked as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the ghost of my best run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one, then press its new key, or Delete.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::StartTool</name>
    <message>
        <source>move the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::TiltDisplay</name>
    <message>
        <source>Point here, or press an arrow key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point here, or press a tilt key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::TimesPanel</name>
    <message>
        <source>Times, in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit follows the route, and the medals follow the autopilot. Tick a time to set it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your run of %L1 s is attached. It counts for as long as it still wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the autopilot fails, a winning run of yours proves the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attach a proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::Toolbox</name>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to orbit, Shift-drag to pan, and scroll to zoom. With any other tool, use the right button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to build or remove its wall, or drag along a line of edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from cell to cell to carve a passage. Hold Shift to wall it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the cell where the marble starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint goal cells: reaching any of them wins. Begin on a goal to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place the item chosen in the Items panel. Drag one to move it; Shift-click deletes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint cells away, or begin on an empty place to paint them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the solution from start to goal, and a maze grows around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the cells to regenerate. Begin on a selected cell to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the cells to keep. A new seed or algorithm then changes only the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to play the level from there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::VerdictLine</name>
    <message>
        <source>A board this large is proved only on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autopilot is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roulis::WallTool</name>
    <message>
        <source>remove walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build walls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
