"""Italian for the Life tab, fetched with its code. Model-translated."""

CATALOGUE: dict[str, str] = {
    "({place}) is alive.": "({place}) è viva.",
    "({place}) is dead.": "({place}) è morta.",
    "({place}) is {state}. Live neighbours: {count} of {size}. {fate}": (
        "({place}) è {state}. Vicine vive: {count} su {size}. {fate}"
    ),
    ", and .": ", e .",
    "3D glider 4555": "Aliante 3D 4555",
    "3D glider 5766": "Aliante 3D 5766",
    "A 3D box has dead faces or plainly wrapped ones.": (
        "Una scatola 3D ha le facce morte oppure unite senza torsioni."
    ),
    "A 3D box has from 1 to {limit} cells a side.": (
        "Una scatola 3D ha da 1 a {limit} celle per lato."
    ),
    "A 3D rule needs a box, like T20,20,20, and a box needs a 3D rule.": (
        "Una regola 3D richiede una scatola, come T20,20,20, e una scatola richiede una regola 3D."
    ),
    "A Generations rule has from 2 to {limit} states, not {states}.": (
        "Una regola Generations ha da 2 a {limit} stati, non {states}."
    ),
    "A Klein bottle can be shifted only along twisted edges of even length.": (
        "Una bottiglia di Klein si può sfalsare solo lungo bordi ritorti di lunghezza pari."
    ),
    "A cell’s neighbours are a frog’s jump away. Period 2.": (
        "Le vicine di una cella sono a un salto di rana. Periodo 2."
    ),
    "A dead cell is born with this many live neighbours": (
        "Una cella morta nasce con tante vicine vive"
    ),
    "A grid has at most {limit:,} cells a side.": (
        "Una griglia ha al massimo {limit:,} celle per lato."
    ),
    "A live cell survives with this many": "Una cella viva sopravvive con tante",
    "A loop sends an electron down the wire. Period 10.": (
        "Un anello manda un elettrone lungo il filo. Periodo 10."
    ),
    "A new glider every 120 generations. Michael Simkin, 2015.": (
        "Un nuovo aliante ogni 120 generazioni. Michael Simkin, 2015."
    ),
    "A new glider every 30 generations. Bill Gosper, 1970.": (
        "Un nuovo aliante ogni 30 generazioni. Bill Gosper, 1970."
    ),
    "A pattern file": "Un file con uno schema",
    "A random start": "Un inizio casuale",
    "A random start: {percent:g}% alive, from seed {seed}.": (
        "Un inizio casuale: {percent:g}% di celle vive, dal seme {seed}."
    ),
    "A ring of eight. No frog included.": "Un anello di otto. Rana non inclusa.",
    "A sphere is as wide as it is high.": "Una sfera è larga quanto è alta.",
    "A star marks the one twisted pair of edges of a Klein bottle.": (
        "L’asterisco indica l’unica coppia di bordi ritorti di una bottiglia di Klein."
    ),
    "A still life with a hook.": "Una natura morta con un uncino.",
    "About this pattern": "Note sullo schema",
    "Acorn": "Ghianda",
    "Add {name} to the drawing": "Aggiungi {name} al disegno",
    "After {n:,} generations it is {kind}.": "Dopo {n:,} generazioni è {kind}.",
    "After {n} generation it is {kind}.": "Dopo {n} generazione è {kind}.",
    "Another rule": "Un’altra regola",
    "B0 ship": "Astronave B0",
    "Back to the start": "Torna all’inizio",
    "Back to your own pattern": "Torna al tuo schema",
    "Beacon": "Faro",
    "Becomes two of itself in 12 generations.": "Si sdoppia in 12 generazioni.",
    "Beehive": "Alveare",
    "Better sent as a file": "Meglio mandarlo come file",
    "Blinker": "Lampeggiatore",
    "Block": "Blocco",
    "Block layer": "Posatore di blocchi",
    "Boat": "Barca",
    "Both pairs of edges are joined with a twist.": (
        "Entrambe le coppie di bordi sono unite con una torsione."
    ),
    "Both pairs twisted: a cross-surface": "Due coppie ritorte: un piano proiettivo",
    "Brian’s Brain ship": "Astronave di Brian’s Brain",
    "By name": "Per nome",
    "Cancel": "Lascia stare",
    "Cells fire, rest, and are ready again. Flies at c.": (
        "Le celle scattano, riposano e tornano pronte. Vola a c."
    ),
    "Cells take two generations to fade. Flies at c.": (
        "Le celle svaniscono in due generazioni. Vola a c."
    ),
    "Changing the world": "Cambio il mondo",
    "Chart of the population since the start": "Grafico della popolazione dall’inizio",
    "Choose a file": "Scegli un file",
    "Choose a grid": "Scegli una griglia",
    "Clear": "Svuota",
    "Cleared. Tap or drag to draw.": "Svuotato. Tocca o trascina per disegnare.",
    "Clock": "Orologio",
    "Conway’s Life": "Life di Conway",
    "Conway’s glider, two layers thick. Flies at c/4. Carter Bays.": (
        "L’aliante di Conway, spesso due strati. Vola a c/4. Carter Bays."
    ),
    "Copied {n:,} cells as RLE.": "Copiate {n:,} celle in RLE.",
    "Copied {n} cell as RLE.": "Copiata {n} cella in RLE.",
    "Copy": "Copia",
    "Copy as RLE": "Copia in RLE",
    "Copy the link anyway": "Copia comunque il link",
    "Copy, rotate and flip": "Copia, ruota e rifletti",
    "Copying": "Copio",
    "Crawls at c/10. Found by zdr, 2016.": "Striscia a c/10. Trovata da zdr, 2016.",
    "Cross-surface": "Piano proiettivo",
    "Cut": "Taglia",
    "Cut.": "Tagliato.",
    "Dead: nothing lives beyond them": "Morti: oltre non vive nulla",
    "Delete": "Elimina",
    "Density, in %": "Densità, in %",
    "Depth": "Profondità",
    "Deselect": "Deseleziona",
    "Diehard": "Duro a morire",
    "Dies after 130 generations.": "Muore dopo 130 generazioni.",
    "Drag across the cells to select.": "Trascina sulle celle per selezionarle.",
    "Drag to move the view. Pinch or scroll to zoom.": (
        "Trascina per spostare la vista. Pizzica o scorri per lo zoom."
    ),
    "Drag, or use the arrow keys, to turn the box.": (
        "Trascina, o usa le frecce, per girare la scatola."
    ),
    "Draw": "Disegna",
    (
        "Draw a few cells and press Run, or start from Patterns. Inspect tells you why a cell "
        "lives or dies."
    ): (
        "Disegna qualche cella e premi Avvia, oppure parti da Schemi. Esamina ti dice perché "
        "una cella vive o muore."
    ),
    "Draw in this layer.": "Disegna in questo strato.",
    "Draw with": "Disegna con",
    "Draw, erase, move, select, inspect": "Disegna, cancella, sposta, seleziona, esamina",
    "Drew {n:,} cells.": "Disegnate {n:,} celle.",
    "Drew {n} cell.": "Disegnata {n} cella.",
    "Eater": "Mangiatore",
    "Edges": "Bordi",
    "Editing": "Modifico",
    "Empty space flashes, so every other step is inverted. Flies at c/2.": (
        "Il vuoto lampeggia, quindi un passo su due è invertito. Vola a c/2."
    ),
    "Endless from left to right, and joined from top to bottom.": (
        "Infinito da sinistra a destra, con l’alto unito al basso."
    ),
    "Endless growth": "Crescita infinita",
    "Endless plane": "Piano infinito",
    "Engine": "Motore",
    "Engine: HashLife.": "Motore: HashLife.",
    "Engine: a WebAssembly kernel, assembled for this rule.": (
        "Motore: un kernel WebAssembly, assemblato per questa regola."
    ),
    "Engine: bit-parallel, on big integers.": "Motore: bit in parallelo, su grandi interi.",
    "Engine: notifying cells.": "Motore: celle che si avvisano.",
    "Erase": "Cancella",
    "Erased {n:,} cells.": "Cancellate {n:,} celle.",
    "Erased {n} cell.": "Cancellata {n} cella.",
    "Erased.": "Cancellato.",
    (
        "Every Life program reads RLE. Macrocell is for huge patterns. PNG is a picture of the "
        "view."
    ): (
        "Ogni programma per Life legge RLE. Macrocell serve per gli schemi enormi. PNG è "
        "un’immagine della vista."
    ),
    "Everything has died.": "Sono morte tutte.",
    "Figure eight": "Otto",
    "Fill at random": "Riempi a caso",
    "Five cells that settle at generation 1,103.": (
        "Cinque celle che si stabilizzano alla generazione 1.103."
    ),
    "Flies at 2c/7. David Eppstein, 2000.": "Vola a 2c/7. David Eppstein, 2000.",
    "Flies at c/2. John Conway, 1970.": "Vola a c/2. John Conway, 1970.",
    "Flies at c/4 through a box. Carter Bays.": "Vola a c/4 in una scatola. Carter Bays.",
    "Flip": "Rifletti",
    "Flip left to right": "Rifletti in orizzontale",
    "Flip top to bottom": "Rifletti in verticale",
    "Flipped.": "Riflesso.",
    "Four colours. Three unlike parents have a child of the fourth.": (
        "Quattro colori. Tre genitori diversi hanno una figlia del quarto."
    ),
    "Four neighbours each. Period 8.": "Quattro vicine ciascuna. Periodo 8.",
    "Frog Life": "Life della rana",
    "Frog oscillator": "Oscillatore della rana",
    "Generation": "Generazione",
    "Generation {generation:,}, population {population:,}.": (
        "Generazione {generation:,}, popolazione {population:,}."
    ),
    "Generations rules with birth on 0 neighbours are not supported.": (
        "Le regole Generations con nascita a 0 vicine non sono supportate."
    ),
    "Glider": "Aliante",
    "Go to generation": "Vai alla generazione",
    "Go to generation {n:,}": "Vai alla generazione {n:,}",
    "Going to generation {n:,}": "Vado alla generazione {n:,}",
    "Gosper glider gun": "Cannone di Gosper",
    "Heavyweight spaceship": "Astronave pesante",
    "Height": "Altezza",
    "Hensel’s letters are supported only with the usual 8 neighbours.": (
        "Le lettere di Hensel sono supportate solo con le solite 8 vicine."
    ),
    "Hexagonal Life": "Life esagonale",
    "Hexagonal oscillator": "Oscillatore esagonale",
    "HighLife replicator": "Replicatore di HighLife",
    "Identify": "Identifica",
    "Identifying": "Identifico",
    "In 3D: previous layer, next layer, whole box": (
        "In 3D: strato precedente, strato successivo, tutta la scatola"
    ),
    (
        "In John Conway’s Game of Life every cell is alive or dead, and looks at its eight "
        "neighbours. A dead cell with exactly three live neighbours is born. A live cell with two"
        " or three survives. All others die, and all change at once."
    ): (
        "Nel Gioco della vita di John Conway ogni cella è viva o morta, e guarda le sue otto "
        "vicine. Una cella morta con esattamente tre vicine vive nasce. Una cella viva con due "
        "o tre sopravvive. Tutte le altre muoiono, e tutte cambiano insieme."
    ),
    "Inspect": "Esamina",
    "It dies after {n:,} generations.": "Muore dopo {n:,} generazioni.",
    "It dies after {n} generation.": "Muore dopo {n} generazione.",
    "It gives more than one pattern.": "Indica più di uno schema.",
    "It is {kind}.": "È {kind}.",
    "It stays dead.": "Resta morta.",
    "It survives.": "Sopravvive.",
    "It will be born.": "Nascerà.",
    "It will die.": "Morirà.",
    "It would stick out of the grid. Move it, or make the grid larger.": (
        "Uscirebbe dalla griglia. Spostalo, o ingrandisci la griglia."
    ),
    "Just Friends glider": "Aliante di Just Friends",
    "Klein bottle": "Bottiglia di Klein",
    "Kok’s galaxy": "Galassia di Kok",
    "Last time this did not finish, so it is paused at its start.": (
        "L’ultima volta non è arrivato in fondo, quindi è in pausa all’inizio."
    ),
    "Layer": "Strato",
    "Layer {n} of {depth}": "Strato {n} di {depth}",
    "Life opens one pattern at a time. Choose just one file.": (
        "Life apre uno schema alla volta. Scegli un solo file."
    ),
    "Life without Death": "Life senza morte",
    "Life, and its keys": "Life e i suoi tasti",
    "Lightweight spaceship": "Astronave leggera",
    "Line {line:,}: {cause}": "Riga {line:,}: {cause}",
    "Loaf": "Pagnotta",
    "MCell’s {game} rules are not supported.": "Le regole {game} di MCell non sono supportate.",
    "Macrocell holds only flat patterns. Save it as RLE.": (
        "Macrocell contiene solo schemi piani. Salvalo in RLE."
    ),
    "Maze": "Labirinto",
    "Middleweight spaceship": "Astronave media",
    "Move": "Sposta",
    "Next it will be {state}.": "Poi sarà {state}.",
    "Next layer": "Strato successivo",
    "None: the endless plane": "Nessuno: il piano infinito",
    "Nothing has been copied here yet.": "Qui non è stato ancora copiato nulla.",
    "Nothing is alive. Draw some cells, or pick a pattern.": (
        "Non c’è nulla di vivo. Disegna qualche cella, o scegli uno schema."
    ),
    "Octagon": "Ottagono",
    "On the grid: move the cursor, and use the tool there": (
        "Sulla griglia: sposta il cursore e usa lì lo strumento"
    ),
    "One layer": "Uno strato",
    "One pair of edges is twisted, which mirrors the glider.": (
        "Una coppia di bordi è ritorta, e l’aliante ne esce riflesso."
    ),
    "One pair twisted: a Klein bottle": "Una coppia ritorta: una bottiglia di Klein",
    "Only a plane or an unshifted torus can have an endless side.": (
        "Solo un piano o un toro non sfalsato può avere un lato infinito."
    ),
    "Only one pair of edges of a torus or a Klein bottle can be shifted.": (
        "Si può sfalsare una sola coppia di bordi di un toro o di una bottiglia di Klein."
    ),
    "Open": "Apri",
    "Open a pattern": "Apri uno schema",
    "Open it on its own": "Aprilo da solo",
    "Open this text": "Apri questo testo",
    "Opened {name}: {n:,} cells, {rule}.": "Ho aperto {name}: {n:,} celle, {rule}.",
    "Opened {name}: {n} cell, {rule}.": "Ho aperto {name}: {n} cella, {rule}.",
    "Opening": "Apro",
    "Opposite edges are joined. The glider is home in 80 generations.": (
        "I bordi opposti sono uniti. L’aliante torna a casa in 80 generazioni."
    ),
    "Or paste it here": "Oppure incollalo qui",
    "Or typed": "Oppure scritta",
    "Oscillators": "Oscillatori",
    "Other rules and kinds of cell": "Altre regole e altri tipi di cella",
    "Other shapes of world": "Mondi di altre forme",
    "Pace": "Ritmo",
    "Paste": "Incolla",
    "Patterns": "Schemi",
    "Patterns, open a file": "Schemi, apri un file",
    "Period 14. George Collins, 1970.": "Periodo 14. George Collins, 1970.",
    "Period 15. John Conway, 1970.": "Periodo 15. John Conway, 1970.",
    "Period 2. John Conway, 1970.": "Periodo 2. John Conway, 1970.",
    "Period 2. Simon Norton, 1970.": "Periodo 2. Simon Norton, 1970.",
    "Period 3. John Conway.": "Periodo 3. John Conway.",
    "Period 30. Bill Gosper, 1970.": "Periodo 30. Bill Gosper, 1970.",
    "Period 5. Sol Goodman and Arthur Taber, 1971.": (
        "Periodo 5. Sol Goodman e Arthur Taber, 1971."
    ),
    "Period 8. Jan Kok, 1971.": "Periodo 8. Jan Kok, 1971.",
    "Period 8. Simon Norton, 1970.": "Periodo 8. Simon Norton, 1970.",
    "Pictures cannot be saved here.": "Qui non si possono salvare immagini.",
    "Place it": "Posalo",
    "Placed {n:,} cells.": "Posate {n:,} celle.",
    "Placed {n} cell.": "Posata {n} cella.",
    "Plaintext holds at most {limit:,} cells a side. Save it as RLE or macrocell.": (
        "Il testo semplice contiene al massimo {limit:,} celle per lato. Salvalo in RLE o "
        "macrocell."
    ),
    "Plaintext holds only flat patterns with two states. Save it as RLE.": (
        "Il testo semplice contiene solo schemi piani a due stati. Salvalo in RLE."
    ),
    "Pond": "Stagno",
    "Population": "Popolazione",
    "Press Run to see what this pattern does, or draw cells of your own.": (
        "Premi Avvia per vedere che cosa fa questo schema, o disegna tu delle celle."
    ),
    "Previous layer": "Strato precedente",
    "Progress of this step": "Avanzamento di questo passo",
    "Pushes a loaf along at c/7. Josh Ball, 2013.": "Spinge una pagnotta a c/7. Josh Ball, 2013.",
    "Queen bee shuttle": "Navetta dell’ape regina",
    "R-pentomino": "Pentamino R",
    "RLE takes at most {limit:,} cells. Save this pattern as macrocell.": (
        "RLE contiene al massimo {limit:,} celle. Salva questo schema in macrocell."
    ),
    (
        "RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell or an apgcode, also in gzip or zip."
        " You can drop a file on the page, too."
    ): (
        "RLE, testo semplice, Life 1.05 e 1.06, macrocell, MCell o un apgcode, anche in gzip o "
        "zip. Puoi anche trascinare un file sulla pagina."
    ),
    "Rabbits": "Conigli",
    "Random": "A caso",
    "Redone.": "Ripristinato.",
    "Replicator": "Replicatore",
    "Reset": "Da capo",
    "Reset to the start": "Torna all’inizio",
    "Rotate": "Ruota",
    "Rotate right": "Ruota a destra",
    "Rotate, flip left to right, flip top to bottom": (
        "Ruota, rifletti in orizzontale, rifletti in verticale"
    ),
    "Rule": "Regola",
    "Running.": "In corso.",
    "Save": "Salva",
    "Save as PNG": "Salva in PNG",
    "Save as RLE": "Salva in RLE",
    "Save as macrocell": "Salva in macrocell",
    "Save as plaintext": "Salva in testo semplice",
    "Save this generation": "Salva questa generazione",
    "Saved as {name}.": "Salvato come {name}.",
    "Saving": "Salvo",
    "Seed": "Seme",
    "Select": "Seleziona",
    "Select all": "Seleziona tutto",
    "Select all, copy, cut, paste": "Seleziona tutto, copia, taglia, incolla",
    "Selected {width:,} by {height:,}.": "Selezione di {width:,} per {height:,}.",
    "Settles at generation 17,331. Andrew Trevorrow, 1986.": (
        "Si stabilizza alla generazione 17.331. Andrew Trevorrow, 1986."
    ),
    "Settles at generation 5,206. Charles Corderman.": (
        "Si stabilizza alla generazione 5.206. Charles Corderman."
    ),
    "Seven cells that never change.": "Sette celle che non cambiano mai.",
    "Shift + arrows": "Maiusc + frecce",
    "Shift of the top edge": "Sfalsamento del bordo alto",
    "Shifted torus": "Toro sfalsato",
    "Simkin glider gun": "Cannone di Simkin",
    "Six cells that never change.": "Sei celle che non cambiano mai.",
    "Six neighbours each. Period 12.": "Sei vicine ciascuna. Periodo 12.",
    "Size": "Lato",
    "Small starts, long lives": "Piccoli inizi, lunghe vite",
    "Sowing": "Semino",
    "Spaceships": "Astronavi",
    "Sphere": "Sfera",
    "Star Wars ship": "Astronave di Star Wars",
    "Still lifes": "Nature morte",
    "Stop long work, or drop the selection": "Ferma un lavoro lungo, o togli la selezione",
    "Stopped at generation {n:,}.": "Fermo alla generazione {n:,}.",
    "Tap a cell to see its neighbours and its fate.": (
        "Tocca una cella per vedere le sue vicine e la sua sorte."
    ),
    "Tap or drag to draw. Start on a live cell to erase.": (
        "Tocca o trascina per disegnare. Parti da una cella viva per cancellare."
    ),
    "Tap or drag to erase.": "Tocca o trascina per cancellare.",
    "Tap where it should go, or move it with the arrow keys and press Enter.": (
        "Tocca dove deve andare, oppure spostalo con le frecce e premi Invio."
    ),
    "Ten cells that lay blocks for ever. Paul Callahan, 1997.": (
        "Dieci celle che posano blocchi per sempre. Paul Callahan, 1997."
    ),
    "That engine cannot run {rule}.": "Quel motore non può eseguire {rule}.",
    (
        "That is not a Life pattern. Frog Pond reads RLE, plaintext, Life 1.05 and 1.06, "
        "macrocell, MCell and apgcodes."
    ): (
        "Non è uno schema di Life. Frog Pond legge RLE, testo semplice, Life 1.05 e 1.06, "
        "macrocell, MCell e apgcode."
    ),
    "That stroke is too long. Zoom in to draw.": (
        "Il tratto è troppo lungo. Ingrandisci per disegnare."
    ),
    "That takes at most {limit:,} cells, and there are {count:,}.": (
        "Si può fare con al massimo {limit:,} celle, e ce ne sono {count:,}."
    ),
    "The Life grid. Arrow keys move a cursor, and Enter uses the tool there.": (
        "La griglia di Life. Le frecce spostano un cursore, e Invio usa lì lo strumento."
    ),
    "The commonest still life.": "La natura morta più comune.",
    "The density is a percentage from 0 to 100, not {text}.": (
        "La densità è una percentuale da 0 a 100, non {text}."
    ),
    "The depth": "La profondità",
    "The file is empty.": "Il file è vuoto.",
    "The file is too large: the limit is {limit} MB, packed or unpacked.": (
        "Il file è troppo grande: il limite è {limit} MB, compresso o no."
    ),
    "The frog’s neighbourhood needs a bounded grid, like B3/S23F:T40,40.": (
        "Il vicinato della rana richiede una griglia finita, come B3/S23F:T40,40."
    ),
    "The height": "L’altezza",
    "The last generation that can be reached is 10^30.": (
        "L’ultima generazione raggiungibile è 10^30."
    ),
    "The library has no pattern called {name}.": (
        "Nella raccolta non c’è uno schema chiamato {name}."
    ),
    "The only still life of five cells.": "L’unica natura morta di cinque celle.",
    "The packed data is cut short or damaged.": "I dati compressi sono incompleti o danneggiati.",
    "The pattern has outgrown the {limit} MB of memory that its engine may use.": (
        "Lo schema ha superato i {limit} MB di memoria concessi al suo motore."
    ),
    "The pattern is too large: it has more than {limit:,} nodes.": (
        "Lo schema è troppo grande: ha più di {limit:,} nodi."
    ),
    "The pattern is too large: it is more than 2^{limit} cells across.": (
        "Lo schema è troppo grande: è largo più di 2^{limit} celle."
    ),
    "The pattern is too large: it needs more than {limit} MB of memory.": (
        "Lo schema è troppo grande: richiede più di {limit} MB di memoria."
    ),
    "The pattern is too large: it lists more than {limit:,} cells.": (
        "Lo schema è troppo grande: elenca più di {limit:,} celle."
    ),
    "The pattern stops after its header. Copy all of it, down to the “!”.": (
        "Lo schema si ferma all’intestazione. Copialo tutto, fino al «!»."
    ),
    "The pattern is too wide for RLE. Save it as macrocell.": (
        "Lo schema è troppo largo per RLE. Salvalo in macrocell."
    ),
    "The pattern is {width:,} cells by {height:,}, and does not fit its grid, {grid}.": (
        "Lo schema misura {width:,} celle per {height:,} e non sta nella sua griglia, {grid}."
    ),
    "The pattern’s comments": "I commenti dello schema",
    "The rule has a neighbour count of {count}, but a cell has only {size} neighbours.": (
        "La regola conta {count} vicine, ma una cella ne ha solo {size}."
    ),
    (
        "The rule {rule} is unknown, and rule tables are not supported. Write a rule like B3/S23,"
        " or pick one by name."
    ): (
        "La regola {rule} è sconosciuta, e le tabelle di regole non sono supportate. Scrivi una"
        " regola come B3/S23, o scegline una per nome."
    ),
    "The same seed always gives the same cells.": "Lo stesso seme dà sempre le stesse celle.",
    "The seed": "Il seme",
    "The ship comes back five cells higher each time.": (
        "Ogni volta l’astronave ritorna cinque celle più in alto."
    ),
    "The smallest oscillator. Period 2.": "L’oscillatore più piccolo. Periodo 2.",
    "The soup’s size": "Il lato della zona casuale",
    "The width": "La larghezza",
    "The world is now {world}.": "Ora il mondo è {world}.",
    "The zip file holds several files: {names}. Unpack it, and open one.": (
        "Il file zip contiene più file: {names}. Estrailo e aprine uno."
    ),
    "The zip file is damaged, encrypted or packed unusually.": (
        "Il file zip è danneggiato, cifrato o compresso in modo insolito."
    ),
    "The zip file is empty.": "Il file zip è vuoto.",
    "There are no live cells.": "Non ci sono celle vive.",
    "There is no speed called {speed}.": "Non esiste una velocità chiamata {speed}.",
    "These work on the selection, or on everything if nothing is selected.": (
        "Agiscono sulla selezione, o su tutto se non c’è una selezione."
    ),
    "This link is {n:,} characters long. Chat and mail programs may cut it short.": (
        "Questo link è lungo {n:,} caratteri. Le chat e la posta potrebbero troncarlo."
    ),
    "This pattern is large, and its link is still being made.": (
        "Questo schema è grande, e il suo link non è ancora pronto."
    ),
    "This pattern is too large for a link.": "Questo schema è troppo grande per un link.",
    "This pattern is too large to be kept in the browser. Save it as a file.": (
        "Questo schema è troppo grande per restare nel browser. Salvalo in un file."
    ),
    "This pattern starts at generation {n:,}, and its past is not known.": (
        "Questo schema parte dalla generazione {n:,}, e il suo passato non è noto."
    ),
    "Toad": "Rospo",
    "Tools": "Strumenti",
    "Top is joined to left, and bottom to right, so the ship turns.": (
        "L’alto è unito alla sinistra e il basso alla destra, così l’astronave svolta."
    ),
    "Top joined to bottom: an endless tube": "Alto unito al basso: un tubo infinito",
    "Top joined to left: a sphere": "Alto unito alla sinistra: una sfera",
    "Torus": "Toro",
    "Tube": "Tubo",
    "Tumbler": "Acrobata",
    "Turned.": "Ruotato.",
    "Two colours. The newborn take after most of their parents.": (
        "Due colori. Chi nasce prende quello della maggior parte dei genitori."
    ),
    "Undecided: it neither repeats nor dies within {n:,} generations.": (
        "Non deciso: in {n:,} generazioni non si ripete e non muore."
    ),
    "Undo, redo": "Annulla, ripristina",
    "Undone.": "Annullato.",
    "Use notifying cells, the slow and simple way": (
        "Usa le celle che si avvisano, il modo lento e semplice"
    ),
    "Use this grid": "Usa questa griglia",
    "Von Neumann Life": "Life di von Neumann",
    "Von Neumann oscillator": "Oscillatore di von Neumann",
    "Walks diagonally at c/4. Richard Guy.": "Cammina in diagonale a c/4. Richard Guy.",
    "Where neighbours sit matters here. Flies at c/6.": (
        "Qui conta dove stanno le vicine. Vola a c/6."
    ),
    "Whole box": "Tutta la scatola",
    "Width": "Larghezza",
    "WireWorld clock": "Orologio di WireWorld",
    "Wrapped round: a torus": "Uniti: un toro",
    "Your drawing is kept. Edges with the same arrows are joined.": (
        "Il disegno resta. I bordi con le stesse frecce sono uniti."
    ),
    "Your saved pattern could not be opened. {cause}": (
        "Non ho potuto aprire lo schema salvato. {cause}"
    ),
    "Zoom in, zoom out, fit": "Ingrandisci, rimpicciolisci, adatta",
    "a pattern": "uno schema",
    "a row is too long. The limit is {limit:,} cells.": (
        "una riga è troppo lunga. Il limite è {limit:,} celle."
    ),
    "a run is too long. The limit is {limit:,} cells.": (
        "una sequenza è troppo lunga. Il limite è {limit:,} celle."
    ),
    "a spaceship with period {period:,} and speed {speed}, moving by ({moved})": (
        "un’astronave di periodo {period:,} e velocità {speed}, che si sposta di ({moved})"
    ),
    "a still life": "una natura morta",
    "alive": "viva",
    "an electron’s head": "la testa di un elettrone",
    "an electron’s tail": "la coda di un elettrone",
    "an oscillator with period {period:,}": "un oscillatore di periodo {period:,}",
    "blue": "blu",
    "dead": "morta",
    "empty": "vuota",
    "fading, stage {n}": "in estinzione, fase {n}",
    "green": "verde",
    "it refers to a node that is missing or the wrong size.": (
        "rimanda a un nodo che manca o ha la misura sbagliata."
    ),
    "orange": "arancione",
    "purple": "viola",
    "the pattern is too large for RLE. The limit is {limit:,} cells a side.": (
        "lo schema è troppo grande per RLE. Il limite è {limit:,} celle per lato."
    ),
    "there is a cell in state {state}, which the rule {rule} does not have.": (
        "c’è una cella nello stato {state}, che la regola {rule} non ha."
    ),
    "wire": "filo",
    "{count}{letter} is not one of Hensel’s arrangements.": (
        "{count}{letter} non è una delle disposizioni di Hensel."
    ),
    "{grid} is not a grid. Write one like T30,20: P, T, K, C or S, then its size.": (
        "{grid} non è una griglia. Scrivine una come T30,20: P, T, K, C o S, poi le misure."
    ),
    "{item} is not a count of neighbours.": "{item} non è un numero di vicine.",
    "{n:,} a step": "{n:,} per passo",
    "{n:,} cells did not fit in {world}.": "{n:,} celle sono rimaste fuori da {world}.",
    "{name} could not be read.": "Non ho potuto leggere {name}.",
    "{name} was not opened. {cause}": "Non ho aperto {name}. {cause}",
    "{n} a second": "{n} al secondo",
    "{n} cell did not fit in {world}.": "{n} cella è rimasta fuori da {world}.",
    "{n} generation a second": "{n} generazione al secondo",
    "{rule} is a Larger than Life rule. Those are not supported.": (
        "{rule} è una regola Larger than Life. Non sono supportate."
    ),
    "{rule} is a MAP rule. Those are not supported.": (
        "{rule} è una regola MAP. Non sono supportate."
    ),
    "{rule} is not a rule. Write one like B3/S23.": (
        "{rule} non è una regola. Scrivine una come B3/S23."
    ),
    "{rule} is one of Wolfram’s one-dimensional rules. Those are not supported.": (
        "{rule} è una delle regole a una dimensione di Wolfram. Non sono supportate."
    ),
    "{rule} is von Neumann’s 29-state rule or one built on it. Those are not supported.": (
        "{rule} è la regola a 29 stati di von Neumann, o ne deriva. Non sono supportate."
    ),
    "{size} Klein bottle": "Bottiglia di Klein {size}",
    "{size} cross-surface": "Piano proiettivo {size}",
    "{size} grid": "Griglia {size}",
    "{size} sphere": "Sfera {size}",
    "{size} torus": "Toro {size}",
    "{size} tube": "Tubo {size}",
    "{text} does not belong in this pattern.": "{text} non c’entra con questo schema.",
    "{text} is not RLE.": "{text} non è RLE.",
    "{text} is not a generation. Write a whole number, or a power like 2^20.": (
        "{text} non è una generazione. Scrivi un numero intero, o una potenza come 2^20."
    ),
    "{what} is a whole number from {least:,} to {most:,}, not {text}.": (
        "{what} è un numero intero da {least:,} a {most:,}, non {text}."
    ),
}
