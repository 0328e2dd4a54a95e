"""Italian for everything outside the Life tab. A test finds what is missing or left over."""

CATALOGUE: dict[str, str] = {
    "({row},{column}) is off the {size} board. Rows and columns count from 1.": (
        "({row},{column}) è fuori dal campo {size}. Righe e colonne si contano da 1."
    ),
    ",": ".",
    ", and “still to try” is the rest of the": ", e «da provare» è il resto del ciclo",
    "1 hint": "1 aiuto",
    "1 step a second": "1 passo al secondo",
    "1 undo": "1 annullamento",
    "2 a second": "2 al secondo",
    "2,000 a second": "2.000 al secondo",
    "20 a second": "20 al secondo",
    "20,000 a second": "20.000 al secondo",
    "300 a second": "300 al secondo",
    "4 a second": "4 al secondo",
    (
        "5×5 took 154 steps. On 6×6 the same search takes 1,335. The chart under the board is the"
        " depth of the stack: it nearly gets there again and again."
    ): (
        "Per il 5×5 sono serviti 154 passi. Sul 6×6 la stessa ricerca ne richiede 1.335. Il "
        "grafico sotto il campo è l’altezza della pila: più e più volte ci arriva quasi."
    ),
    "60 a second": "60 al secondo",
    "8 a second": "8 al secondo",
    ": a push is a call, a pop is": ": un push è una chiamata, un pop è",
    "A board needs at least one row and one column.": (
        "Un campo deve avere almeno una riga e una colonna."
    ),
    "A closed tour needs at least three pads.": "Un percorso chiuso richiede almeno tre foglie.",
    "A dead end": "Un vicolo cieco",
    "a dead end": "un vicolo cieco",
    "A dead end.": "Un vicolo cieco.",
    "A direction still to try leads to a free pad.": (
        "Una direzione ancora da provare porta a una foglia libera."
    ),
    "A fresh pond has from {least} to {most} pads.": (
        "Un nuovo stagno ha da {least} a {most} foglie."
    ),
    "A fresh pond: there is exactly one way to eat every pad.": (
        "Un nuovo stagno: c’è un solo modo di mangiare tutte le foglie."
    ),
    "A giant tour needs the frog, no holes, and both sides at least 5.": (
        "Un percorso gigante richiede la rana, nessun buco e lati di almeno 5."
    ),
    "a hole": "in acqua",
    "A legal tour of the {size} board.": "Un percorso completo e valido del campo {size}.",
    (
        "A pad with only two ways left must use both. Following those forced jumps leaves no way "
        "to fit in {pads}."
    ): (
        "Una foglia con due sole vie rimaste deve usarle entrambe. Seguendo questi salti "
        "obbligati non c’è modo di inserire {pads}."
    ),
    "A race needs two to four different strategies.": (
        "Una gara richiede da due a quattro strategie diverse."
    ),
    (
        "A tour eats every pad. This is the first that the solver finds on 5×5. It has 24 jumps, "
        "yet it took 154 steps. The next lessons show where the rest went."
    ): (
        "Un percorso completo mangia tutte le foglie. Questo è il primo che il risolutore trova "
        "sul 5×5. Ha 24 salti, eppure sono serviti 154 passi. Le prossime lezioni mostrano dove "
        "sono finiti gli altri."
    ),
    "A tour of all {n:,} cells from {cell}, coloured by order. Zoom in for the numbers.": (
        "Un percorso di tutte le {n:,} celle a partire da {cell}, colorato in ordine. Ingrandisci"
        " per vedere i numeri."
    ),
    "About two minutes each, on the live board.": "Circa due minuti l’una, sul campo dal vivo.",
    (
        "After 100,000 steps the first 32 tokens have never moved. The stack always undoes the "
        "newest choice first, so it must try every ending before it rethinks an early jump."
    ): (
        "Dopo 100.000 passi i primi 32 gettoni non si sono mai mossi. La pila annulla sempre per "
        "prima la scelta più recente, quindi deve provare ogni finale prima di ripensare un salto"
        " iniziale."
    ),
    (
        "After 27 steps even the first entry is popped. An empty stack is a proof: no tour starts"
        " here. The longest path had only 5 pads."
    ): (
        "Dopo 27 passi viene tolto anche il primo elemento. Una pila vuota è una dimostrazione: "
        "da qui non parte alcun percorso completo. Il cammino più lungo aveva solo 5 foglie."
    ),
    "all": "tutti",
    (
        "All the paths tried form a tree, and the stack is its one living branch. Each triangle "
        "is a branch that failed, with its size. No path is ever tried twice."
    ): (
        "I cammini provati formano un albero, e la pila è il suo unico ramo vivo. Ogni triangolo "
        "è un ramo fallito, con la sua dimensione. Nessun cammino viene provato due volte."
    ),
    "already eaten": "su una foglia già mangiata",
    "An embedded page keeps no progress.": "Una pagina incorporata non conserva i progressi.",
    (
        "An entry holds a cell, the direction that reached it, and the directions still to try "
        "from there. That last column is all that the solver knows of its future."
    ): (
        "Un elemento contiene una cella, la direzione con cui è stata raggiunta e le direzioni "
        "ancora da provare. L’ultima colonna è tutto ciò che il risolutore sa del proprio futuro."
    ),
    "any": "qualsiasi",
    "Arrows, Enter": "Frecce, Invio",
    "As asked: {good} of {n} files.": "Come richiesto: {good} file su {n}.",
    "Ask the solver": "Chiedi al risolutore",
    "Back": "Indietro",
    "Back to the beginning. Redo replays your jumps.": (
        "Di nuovo all’inizio. Con Ripeti rifai i tuoi salti."
    ),
    "Back to the list": "Torna all’elenco",
    "Back to your game: {title}": "Torna alla tua partita: {title}",
    "Backtracking in six lessons": "Il backtracking in sei lezioni",
    (
        "Backtracking skips nothing, so it can also prove that there is no answer. Watch it try "
        "every path from the corner of a 4×4 field."
    ): (
        "Il backtracking non tralascia nulla, quindi può anche dimostrare che una soluzione non "
        "esiste. Guardalo provare ogni cammino dall’angolo di un campo 4×4."
    ),
    (
        "But it is a guess, not a guarantee. From (4,8) it makes an early mistake, and after "
        "100,000 steps it is as stuck as plain search was."
    ): (
        "Ma è una scommessa, non una garanzia. Da (4,8) sbaglia presto, e dopo 100.000 passi è "
        "bloccata quanto la ricerca semplice."
    ),
    (
        "By symmetry there are only three kinds of start: a corner, an edge and the middle. An "
        "edge reaches 8 pads and no more."
    ): (
        "Per simmetria ci sono solo tre tipi di partenza: un angolo, un bordo e il centro. Dal "
        "bordo si raggiungono 8 foglie, non di più."
    ),
    "Came": "Arrivo",
    "Can I still win?": "Posso ancora vincere?",
    "Cell": "Cella",
    "Check after every move": "Controlla dopo ogni mossa",
    "Check grids": "Correggi griglie",
    "Choose a board": "Scegli un campo",
    "Choose a pad to start on first.": "Prima scegli una foglia da cui partire.",
    "Choose a pad, and jump there": "Scegli una foglia e saltaci sopra",
    "Choose a strategy in the table to study its search, or change who races below.": (
        "Scegli una strategia nella tabella per studiarne la ricerca, o cambia qui sotto chi "
        "gareggia."
    ),
    "Choose files…": "Scegli i file…",
    "Close": "Chiudi",
    "closed": "chiuso",
    "Closed tour: end one jump from the start": (
        "Percorso chiuso: finisci a un salto dalla partenza"
    ),
    "Code": "Codice",
    (
        "Colour the board like a chessboard: every jump changes colour, so a closed tour needs an"
        " even number of pads, and there are {n}."
    ): (
        "Colora il campo come una scacchiera: ogni salto cambia colore, quindi un percorso chiuso"
        " richiede un numero pari di foglie, e qui sono {n}."
    ),
    (
        "Colour the board like a chessboard: every jump changes colour, so the free pads must "
        "alternate. But {same} have the colour of {cell}, and {other} have the other."
    ): (
        "Colora il campo come una scacchiera: ogni salto cambia colore, quindi le foglie libere "
        "devono alternarsi. Ma {same} hanno il colore di {cell} e {other} hanno l’altro."
    ),
    "Column {n}": "La colonna {n}",
    "Copy as text": "Copia come testo",
    "Copy it yourself": "Copialo tu",
    "Copy link": "Copia link",
    "Copy link as an exercise": "Copia il link come esercizio",
    "Copy link for an iframe": "Copia il link per un iframe",
    "Copy link to edit it": "Copia il link per modificarlo",
    "Copy link to play this pond": "Copia il link per giocarci",
    "Copy link to the beginning": "Copia il link all’inizio",
    "Copy link to the empty board": "Copia il link al campo vuoto",
    "Copy link to this lesson": "Copia il link a questa lezione",
    "Copy link to this step": "Copia il link a questo passo",
    "Copy link with your moves": "Copia il link con le tue mosse",
    "corner": "angolo",
    "Count tours": "Conta i percorsi",
    "Counted from 0 it is a tour too.": "Anche contando da 0 è un percorso completo.",
    "Counting tours…": "Conto i percorsi…",
    "Ctrl+V": "Ctrl+V",
    "D, S, Home": "D, S, Home",
    "Daily {name}": "Del giorno {name}",
    "Dead ends": "Vicoli ciechi",
    "Dead-end pruning": "Potatura",
    "Deepest": "Massimo",
    "Deepest point, next solution, the beginning": (
        "Punto più profondo, prossima soluzione, inizio"
    ),
    "Deepest so far": "Punto più profondo",
    "Direction order": "Ordine delle direzioni",
    "Directions are numbered 1 to 8, clockwise from north.": (
        "Le direzioni sono numerate da 1 a 8, in senso orario da nord."
    ),
    "E": "E",
    "Each has exactly one solution. A star means no hints and no undos.": (
        "Ognuno ha una sola soluzione. La stella significa senza aiuti e senza annullamenti."
    ),
    "Each stack entry is one call of": "Ogni elemento della pila è una chiamata di",
    "Eat every pad, and end one jump from your start.": (
        "Mangia tutte le foglie e finisci a un salto dalla partenza."
    ),
    "Eat every pad.": "Mangia tutte le foglie.",
    "ENE": "ENE",
    "Escape": "Esc",
    "ESE": "ESE",
    (
        "Every jump from (2,2) is off the field or eaten, and seven pads are left. What does the "
        "solver do next?"
    ): (
        "Ogni salto da (2,2) è fuori dal campo o già mangiato, e restano sette foglie. Che cosa "
        "fa ora il risolutore?"
    ),
    "Every pad is eaten already. Restart to play again.": (
        "Le foglie sono già tutte mangiate. Ricomincia per giocare ancora."
    ),
    "Every pad is eaten, but {last} is not one jump from the start, {first}.": (
        "Le foglie sono tutte mangiate, ma {last} non è a un salto dalla partenza, {first}."
    ),
    "Every pad is eaten: you have won. Restart to play again.": (
        "Le foglie sono tutte mangiate: hai vinto. Ricomincia per giocare ancora."
    ),
    (
        "Every path was tried or ruled out, which proves there is no tour from {cell}. The board "
        "shows the longest path found: {tokens} of {pads} pads."
    ): (
        "Ogni cammino è stato provato o escluso: è dimostrato che da {cell} non esiste un "
        "percorso completo. Il campo mostra il cammino più lungo trovato: {tokens} foglie su "
        "{pads}."
    ),
    "Every path was tried, and there are exactly {n:,} tours from here.": (
        "Ogni cammino è stato provato: da qui esistono esattamente {n:,} percorsi completi."
    ),
    "Every path was tried, and there is exactly one tour from here.": (
        "Ogni cammino è stato provato: da qui esiste un solo percorso completo."
    ),
    "Exercise": "Esercizio",
    "Export progress": "Esporta i progressi",
    "File": "File",
    "Files cannot be opened here.": "Qui non si possono aprire file.",
    "Fill with pads": "Riempi di foglie",
    "Filling the pond…": "Riempio lo stagno…",
    "Find": "Trova",
    "Find the next tour": "Trova il prossimo percorso",
    "Finish": "Fine",
    "Finish it": "Finisci tu",
    "Finished for you: every pad is eaten. Undo steps back through it.": (
        "Finito per te: le foglie sono tutte mangiate. Con Annulla lo ripercorri all’indietro."
    ),
    "Finishing it for you…": "Finisco io…",
    "First jumps {name}/3": "Primi salti {name}/3",
    "Fit": "Adatta",
    "Flat out": "Al massimo",
    "free": "libera",
    "free pad": "foglia libera",
    "frog": "rana",
    (
        "Frog Pond cannot run straight from a file. Run “python3 build.py serve”, and open the "
        "address that it prints."
    ): (
        "Frog Pond non può partire direttamente da un file. Esegui «python3 build.py serve» e "
        "apri l’indirizzo che stampa."
    ),
    (
        "Frog Pond is Python, run in your browser by PyScript and Pyodide. Nothing you do here "
        "leaves your device."
    ): (
        "Frog Pond è scritto in Python ed eseguito nel tuo browser da PyScript e Pyodide. Nulla "
        "di ciò che fai qui lascia il tuo dispositivo. Il rompicapo è noto anche come «il gioco "
        "del 100»."
    ),
    "Frog Pond needs JavaScript to start Python in your browser.": (
        "Frog Pond ha bisogno di JavaScript per avviare Python nel browser."
    ),
    "Frog Pond needs WebAssembly, which this browser lacks or has switched off.": (
        "Frog Pond ha bisogno di WebAssembly, che in questo browser manca o è disattivato."
    ),
    "from token {token}": "dal gettone {token}",
    "from {cell}": "da {cell}",
    "Giant tour": "Percorso gigante",
    "Go": "Vai",
    "Go to": "Vai a",
    "Going to that step…": "Vado a quel passo…",
    "Growing a pond…": "Faccio crescere uno stagno…",
    "Help and keys": "Aiuto e tasti",
    "Hint": "Aiuto",
    "Illegal": "Non valido",
    "Import progress…": "Importa i progressi…",
    "Imported. Results: {results}. New games: {games}.": (
        "Importazione riuscita. Risultati: {results}. Nuove partite: {games}."
    ),
    "In an exercise, answer “it pops”": "In un esercizio, rispondi «fa pop»",
    "In Conway’s rule, a cell is born with 3 live neighbours and survives with 2 or 3.": (
        "Nella regola di Conway una cella nasce con 3 vicine vive e sopravvive con 2 o 3."
    ),
    "In Learn": "In Impara",
    "IT": "EN",
    "It also jumps exactly 2 cells diagonally. Eat both pads.": (
        "Salta anche di 2 celle esatte in diagonale. Mangia entrambe le foglie."
    ),
    "It failed most often at {pads}.": "È fallita più spesso su {pads}.",
    "It has moves but no start.": "Contiene le mosse ma non la partenza.",
    "It has one token, not {asked}.": "Ha un gettone, non {asked}.",
    "It has {n} tokens, not {asked}.": "Ha {n} gettoni, non {asked}.",
    "It is counted from 0.": "È contato a partire da 0.",
    "It is cut short at {field}.": "È troncato a {field}.",
    "It is cut short or damaged. Ask for the whole link again.": (
        "È troncato o danneggiato. Fatti rimandare il link intero."
    ),
    "It is longer than {limit:,} characters.": "Supera i {limit:,} caratteri.",
    "It is version {version}, and this page reads version 1. Try reloading.": (
        "È della versione {version}, e questa pagina legge la versione 1. Prova a ricaricare."
    ),
    (
        "It may not leave the field, so a corner has only three jumps. Each pad that it lands on "
        "is eaten, gets the next token, and can never be used again."
    ): (
        "Non può uscire dal campo, quindi da un angolo ha solo tre salti. Ogni foglia su cui "
        "atterra viene mangiata, riceve il gettone successivo e non si può più usare."
    ),
    "It pops": "Fa pop",
    (
        "It pops: the token comes off and the pad grows back. The entry below has nothing left "
        "either, so it goes too. The next one has a direction to try. That is backtracking."
    ): (
        "Fa pop: il gettone viene tolto e la foglia ricresce. Anche l’elemento sotto non ha più "
        "nulla da provare, e se ne va. Il successivo ha ancora una direzione. Questo è il "
        "backtracking."
    ),
    "It starts on {cell}, but ({row},{column}) was asked for.": (
        "Parte da {cell}, ma era richiesto ({row},{column})."
    ),
    "It was never you: this board has no tour. {reason}": (
        "Non è colpa tua: questo campo non ha percorsi completi. {reason}"
    ),
    "IT: passa all’italiano": "EN: switch to English",
    "Joining tiles…": "Unisco le tessere…",
    "Jump by direction, clockwise from north": "Salta per direzione, in senso orario da nord",
    "Jump the way the key lies from S. The number pad works too": (
        "Salta nella direzione del tasto rispetto a S. Funziona anche il tastierino"
    ),
    "Jump to {cell}: it is proved to lead to a win.": (
        "Salta su {cell}: è dimostrato che porta alla vittoria."
    ),
    "Keep the holes, if the size stays the same": "Tieni i buchi, se la dimensione non cambia",
    "knight": "cavallo",
    (
        "Land on any pad. Then jump exactly 3 cells north, east, south or west, or 2 cells "
        "diagonally, never off the field and never onto a pad you have eaten. Eat every pad to "
        "win."
    ): (
        "Atterra su una foglia qualsiasi. Poi salta di 3 celle esatte verso nord, est, sud od "
        "ovest, oppure di 2 in diagonale, mai fuori dal campo e mai su una foglia già mangiata. "
        "Mangiale tutte per vincere."
    ),
    "Learn": "Impara",
    "Learn the jump": "Impara il salto",
    "legal jump": "salto valido",
    "Legal so far: {n:,} of {pads:,} pads hold a token.": (
        "Finora valido: {n:,} foglie su {pads:,} hanno un gettone."
    ),
    "Lessons": "Lezioni",
    "Licences": "Licenze",
    "Life": "Life",
    "Link copied.": "Link copiato.",
    "Loading": "Caricamento",
    "Looking back…": "Guardo indietro…",
    "Looking for the next tour…": "Cerco il prossimo percorso…",
    "loop.": ".",
    "Make a fresh one": "Creane uno nuovo",
    "Make a pond": "Crea uno stagno",
    "Marking…": "Correggo…",
    "More puzzles": "Altri rompicapi",
    "More to do": "Altro da fare",
    "N": "N",
    "NE": "NE",
    "New board": "Nuovo campo",
    "New here? Learn the jump": "Prima volta? Impara il salto",
    "New to this? Take a lesson": "Prima volta? Segui una lezione",
    "New tour": "Nuovo percorso",
    "Next": "Avanti",
    "Next dead end": "Vicolo cieco dopo",
    "Next jump": "Salto dopo",
    "Next lesson": "Prossima lezione",
    "Next solution": "Prossima soluzione",
    "Next: {title}": "Avanti: {title}",
    "NNE": "NNE",
    "NNW": "NNO",
    "No answer after {seconds:g} s of searching. It may or may not be possible.": (
        "Nessuna risposta dopo {seconds:g} s di ricerca. Potrebbe essere possibile oppure no."
    ),
    "No branch has failed yet.": "Nessun ramo è ancora fallito.",
    "No hints, no undos.": "Senza aiuti e senza annullamenti.",
    (
        "No search could do this. The tour is sewn together from tours of small tiles, so it "
        "takes time in proportion to the number of cells."
    ): (
        "Nessuna ricerca ci riuscirebbe. Il percorso è cucito insieme da percorsi di piccole "
        "tessere, quindi il tempo è proporzionale al numero di celle."
    ),
    "No start leads to a tour: each one was ruled out.": (
        "Nessuna partenza porta a un percorso completo: sono state escluse tutte."
    ),
    "no way is left": "non restano direzioni",
    "No way to finish from here. {reason}": "Da qui non si può più finire. {reason}",
    "Not quite. {why}": "Non proprio. {why}",
    "Nothing has gone wrong: you can still win from here.": (
        "Non hai sbagliato nulla: da qui puoi ancora vincere."
    ),
    (
        "Now 8×8, at 20,000 steps a second. The hot squares are where tokens are put down and "
        "taken back."
    ): (
        "Ora l’8×8, a 20.000 passi al secondo. I quadrati caldi sono quelli dove i gettoni "
        "vengono messi e ritolti."
    ),
    "Now eat every pad. If you get stuck, Undo takes a jump back.": (
        "Ora mangia tutte le foglie. Se ti blocchi, Annulla ritira un salto."
    ),
    "Number the circles in the order of your jumps. No circle may be used twice.": (
        "Numera i cerchi nell’ordine dei tuoi salti. Nessun cerchio si può usare due volte."
    ),
    "NW": "NO",
    "off the field": "fuori dal campo",
    "On a board this big, plain search can run for ages.": (
        "Su un campo così grande la ricerca semplice può durare un’eternità."
    ),
    "On the board": "Sul campo",
    (
        "On the board that defeated plain search, it finds a tour in 63 steps, without a single "
        "pop."
    ): (
        "Sul campo che ha sconfitto la ricerca semplice trova un percorso in 63 passi, senza "
        "nemmeno un pop."
    ),
    "one cell": "una cella",
    "One closed tour.": "Un solo percorso chiuso.",
    "One earlier token stays put": "Un gettone precedente resta fermo",
    "One failed branch hangs off the path. Size: {largest:,}.": (
        "Dal cammino pende un ramo fallito. Dimensione: {largest:,}."
    ),
    "one hole": "un buco",
    "One more entry below": "Un altro elemento sotto",
    "One number for a square, or rows and columns, like 5x7.": (
        "Un numero per un quadrato, oppure righe e colonne, come 5x7."
    ),
    "one pad": "una foglia",
    "One step back or forward": "Un passo indietro o avanti",
    "One tour.": "Un solo percorso.",
    "Open this grid": "Apri questa griglia",
    "open water": "acqua",
    "Opening your board…": "Apro il tuo campo…",
    "Opening…": "Apro…",
    "Or paste one grid here": "Oppure incolla qui una griglia",
    "Or select the link": "Oppure seleziona il link",
    "Pads, 6 to 45": "Foglie, da 6 a 45",
    "Page Up, Page Down": "Pag su, Pag giù",
    "Paint": "Disegna",
    "Pan down": "Sposta in basso",
    "Pan left": "Sposta a sinistra",
    "Pan right": "Sposta a destra",
    "Pan up": "Sposta in alto",
    "part of the reason": "parte del motivo",
    "Partial": "Parziale",
    "Paste a grid of numbers": "Incolla una griglia di numeri",
    (
        "Paste a grid or drop files anywhere on the page. One grid opens on the board; several "
        "get a row each. They are judged for the piece now on the board, against what you set "
        "here."
    ): (
        "Incolla una griglia o trascina dei file in un punto qualsiasi della pagina. Una griglia "
        "sola si apre sul campo; più griglie hanno una riga ciascuna. Sono giudicate per il pezzo"
        " ora in campo, in base a ciò che imposti qui."
    ),
    "Pause": "Pausa",
    "Paused. Now say what happens next.": "In pausa. Ora di’ che cosa succede.",
    "Plain": "Semplice",
    "Play": "Gioca",
    "Play it": "Giocaci",
    "Pops": "Pop",
    "Predict": "Prevedi",
    "Previous": "Precedente",
    "Previous dead end": "Vicolo cieco prima",
    "Previous or next dead end": "Vicolo cieco precedente o successivo",
    "Print a worksheet": "Stampa una scheda",
    "Proved: no tour": "Dimostrato: impossibile",
    "pruned": "in un ramo potato",
    (
        "Pruning refuses any jump that strands a pad, and so cuts off whole branches that were "
        "doomed. It loses no tour, and finds one here in 5,157 steps."
    ): (
        "La potatura rifiuta ogni salto che isola una foglia, e così taglia interi rami già "
        "condannati. Non perde alcun percorso, e qui ne trova uno in 5.157 passi."
    ),
    "Pushes": "Push",
    "Puzzle {name}": "Rompicapo {name}",
    "Puzzles": "Rompicapi",
    "Race": "Gara",
    "Racing…": "Gara in corso…",
    "Redo": "Ripeti",
    "Restart": "Ricomincia",
    "Result": "Esito",
    "Result copied.": "Risultato copiato.",
    "Right first time: {right} of {n}.": "Giuste al primo colpo: {right} su {n}.",
    "Right!": "Giusto!",
    "Ring the free jumps": "Cerchia i salti liberi",
    "Row {n}": "La riga {n}",
    "Row {row} has {text}, which is not a number, a dot or a #.": (
        "La riga {row} contiene {text}, che non è un numero, un punto o un #."
    ),
    "Row {row} is longer than the others: {cells} instead of {width}.": (
        "La riga {row} è più lunga delle altre: {cells} invece di {width}."
    ),
    "Row {row} is shorter than the others: {cells} instead of {width}.": (
        "La riga {row} è più corta delle altre: {cells} invece di {width}."
    ),
    "Row {row}, column {column}: {state}": "Riga {row}, colonna {column}: {state}",
    "Run": "Avvia",
    "Run or pause": "Avvia o metti in pausa",
    "S": "S",
    "Same board, same clock: each strategy takes one push or pop per step.": (
        "Stesso campo, stesso orologio: a ogni passo ogni strategia fa un push o un pop."
    ),
    "Save PNG": "Salva PNG",
    "Save SVG": "Salva SVG",
    "SE": "SE",
    "Search for longer": "Cerca più a lungo",
    "Searching": "In ricerca",
    "Searching…": "Cerco…",
    "Share this board": "Condividi questo campo",
    "Share with an app…": "Condividi con un’app…",
    "Share your result": "Condividi il risultato",
    "Show each pad’s exits": "Mostra le uscite di ogni foglia",
    "Show me a better jump": "Mostrami un salto migliore",
    "Show me a jump": "Mostrami un salto",
    "Show the recursive form": "Mostra la forma ricorsiva",
    "Show where work was wasted": "Mostra dove si è sprecato lavoro",
    "Size that was set": "Dimensione assegnata",
    "Size, up to 1000": "Dimensione, fino a 1000",
    "Size, up to 30": "Dimensione, fino a 30",
    "Solved! {summary}": "Risolto! {summary}",
    "Some saved data could not be read. It has been set aside, not deleted.": (
        "Alcuni dati salvati non sono leggibili. Sono stati messi da parte, non cancellati."
    ),
    "Something went wrong. Reload the page to go on.": (
        "Qualcosa è andato storto. Ricarica la pagina per continuare."
    ),
    "Space or K": "Spazio o K",
    "Speed": "Velocità",
    "SSE": "SSE",
    "SSW": "SSO",
    "Stack": "Pila",
    "Start": "Partenza",
    "start": "inizio",
    "Start again": "Riparti",
    "Start on {cell}: it is proved to lead to a win.": (
        "Parti da {cell}: è dimostrato che porta alla vittoria."
    ),
    "Start that was set": "Partenza assegnata",
    "Step": "Passo",
    "Step 0: the frog is on {cell}, the only entry on the stack.": (
        "Passo 0: la rana è su {cell}, l’unico elemento della pila."
    ),
    "Step number": "Numero del passo",
    "Step {step:,}": "Passo {step:,}",
    "Step {step:,} is as far as this page goes. Nothing is proved.": (
        "Questa pagina non va oltre il passo {step:,}. Nulla è dimostrato."
    ),
    "Step {step:,}: every pad is eaten. That is a tour!": (
        "Passo {step:,}: le foglie sono tutte mangiate. È un percorso completo!"
    ),
    "Step {step:,}: that is tour number {n:,}.": "Passo {step:,}: è il percorso numero {n:,}.",
    "Step {step:,}: the stack is empty.": "Passo {step:,}: la pila è vuota.",
    "Step {step:,}: {reasons}, so pop {cell}.": "Passo {step:,}: {reasons}, quindi pop di {cell}.",
    "Step {step:,}: {reasons}, so push {cell}.": (
        "Passo {step:,}: {reasons}, quindi push di {cell}."
    ),
    "Step, over a chart of the stack’s depth": "Passo, sopra un grafico dell’altezza della pila",
    "Steps": "Passi",
    "Still to try": "Da provare",
    "Stop": "Ferma",
    "Stop any long work": "Ferma qualsiasi lavoro lungo",
    "Stop at tokens": "Fermati al gettone",
    "Stop here": "Fermati qui",
    "Stopped at {n} tokens, as you asked.": "Fermo a {n} gettoni, come richiesto.",
    "Stopped.": "Fermato.",
    "Strategy": "Strategia",
    "Streak: one day.": "Serie: un giorno.",
    "Streak: {n} days.": "Serie: {n} giorni.",
    "Stuck, with one pad left. Undo to try another way.": (
        "Nessun salto possibile, e resta una foglia. Annulla per provare un’altra strada."
    ),
    "Stuck, with {n} pads left. Undo to try another way.": (
        "Nessun salto possibile, e restano {n} foglie. Annulla per provare un’altra strada."
    ),
    "Stuck: every pad is eaten, but the start is not one jump away. Undo to go back.": (
        "Le foglie sono tutte mangiate, ma la partenza non è a un salto. Annulla per tornare "
        "indietro."
    ),
    "SW": "SO",
    "Switch to Warnsdorff with pruning": "Passa a Warnsdorff con potatura",
    "Tabs": "Schede",
    "Take over": "Continua tu",
    "Taking the first free jump works for a while. Watch what happens at token 18.": (
        "Prendere il primo salto libero per un po’ funziona. Guarda che cosa succede al gettone 18."
    ),
    "Tap a ringed pad: 3 cells straight, or 2 diagonally.": (
        "Tocca una foglia cerchiata: 3 celle in linea retta, o 2 in diagonale."
    ),
    "Tap any pad to start.": "Tocca una foglia per iniziare.",
    "Tap or drag to sink pads and bring them back. Then pick where the frog starts.": (
        "Tocca o trascina per affondare le foglie e farle riemergere. Poi scegli da dove parte la"
        " rana."
    ),
    "That is {n:,} files. The page marks up to {limit} at a time.": (
        "Sono {n:,} file. La pagina ne corregge al massimo {limit} alla volta."
    ),
    "That jump would leave the field.": "Quel salto uscirebbe dal campo.",
    "That lesson has pages 1 to {n}.": "Quella lezione ha le pagine da 1 a {n}.",
    "That link could not be opened. {cause}": "Impossibile aprire quel link. {cause}",
    "That progress file is damaged. Nothing was changed.": (
        "Quel file dei progressi è danneggiato. Non è stato cambiato nulla."
    ),
    "That progress file is from a newer Frog Pond. Try reloading.": (
        "Quel file dei progressi viene da un Frog Pond più recente. Prova a ricaricare."
    ),
    "That saved game cannot be read.": "Quella partita salvata non è leggibile.",
    "That tab could not be fetched. Check your connection, or reload.": (
        "Impossibile scaricare quella scheda. Controlla la connessione, o ricarica."
    ),
    "The 0 is the last cell, with no token under the frog.": (
        "Lo 0 è l’ultima cella, senza gettone sotto la rana."
    ),
    "The address still holds your board: bookmark it to come back.": (
        "L’indirizzo contiene comunque il tuo campo: salvalo nei preferiti per tornarci."
    ),
    "The board has holes, but a whole one was asked for.": (
        "Il campo ha dei buchi, ma ne era richiesto uno intero."
    ),
    "The board is copied as text.": "Il campo è stato copiato come testo.",
    "The board is {size}, but {rows}×{columns} was asked for.": (
        "Il campo è {size}, ma era richiesto {rows}×{columns}."
    ),
    "The browser would not let the page copy this. It is selected for you.": (
        "Il browser non ha permesso alla pagina di copiarlo. È già selezionato."
    ),
    "The browser’s storage is full, so nothing new is being saved.": (
        "La memoria del browser è piena, quindi non viene salvato nulla di nuovo."
    ),
    "The chess knight": "Il cavallo degli scacchi",
    "The code that is running": "Il codice in esecuzione",
    "The frog": "La rana",
    "The frog is on its way…": "La rana sta arrivando…",
    "The frog jumps 3 cells straight or 2 diagonally.": (
        "La rana salta di 3 celle in linea retta o di 2 in diagonale."
    ),
    "The frog jumps 3 cells straight or 2 diagonally. Eat every pad.": (
        "La rana salta di 3 celle in linea retta o di 2 in diagonale. Mangia tutte le foglie."
    ),
    "The frog jumps exactly 3 cells in a straight line. Tap the ringed pad.": (
        "La rana salta di 3 celle esatte in linea retta. Tocca la foglia cerchiata."
    ),
    (
        "The frog jumps exactly 3 cells straight or 2 diagonally. From the middle it has eight "
        "jumps, ringed here. We number them 1 to 8, clockwise from north."
    ): (
        "La rana salta di 3 celle esatte in linea retta o di 2 in diagonale. Dal centro ha otto "
        "salti, qui cerchiati. Li numeriamo da 1 a 8, in senso orario da nord."
    ),
    "The Game of Life": "Il gioco della vita",
    "The game was lost by token {lost}. Earlier than that, the search ran out of time.": (
        "Al gettone {lost} la partita era già persa. Per i precedenti è scaduto il tempo di "
        "ricerca."
    ),
    "the hint": "il suggerimento",
    "The hungry frog": "La rana affamata",
    "The jumps that are forced leave no pad for the tour to end on.": (
        "I salti obbligati non lasciano alcuna foglia su cui finire."
    ),
    "The knight jumps 2 cells straight and 1 to the side.": (
        "Il cavallo salta di 2 celle in linea retta e 1 di lato."
    ),
    (
        "The middle fails too, so 4×4 has no tour. The reason: a jump from an edge pad always "
        "lands on another edge pad, so those eight are cut off from the other eight."
    ): (
        "Fallisce anche il centro, quindi il 4×4 non ha percorsi completi. Il motivo: da una "
        "foglia di bordo si atterra sempre su un’altra foglia di bordo, e quelle otto restano "
        "separate dalle altre otto."
    ),
    "The number of tokens must be from 1 to {n:,}.": (
        "Il numero di gettoni deve essere tra 1 e {n:,}."
    ),
    "The pond": "Lo stagno",
    "The pond could not load. Check your connection, then reload the page.": (
        "Impossibile caricare lo stagno. Controlla la connessione, poi ricarica la pagina."
    ),
    "The pond is cut in two: no jump between free pads joins {pads} to the rest.": (
        "Lo stagno è tagliato in due: nessun salto tra foglie libere unisce {pads} al resto."
    ),
    "The puzzles are numbered from 1 to {n}.": "I rompicapi sono numerati da 1 a {n}.",
    "The race ends at {n:,} steps.": "La gara finisce a {n:,} passi.",
    "The rules": "Le regole",
    "The same for everyone, new each day.": "Uguale per tutti, nuovo ogni giorno.",
    "The search is over: there is no next step.": (
        "La ricerca è finita: non c’è un passo successivo."
    ),
    "The search tree": "L’albero di ricerca",
    (
        "The solver has no insight. It tries north, then north-east, and so on round the compass,"
        " and takes the first jump that is allowed. Tap the pad that it will take."
    ): (
        "Il risolutore non ha intuito. Prova nord, poi nord-est, e così via lungo la bussola, e "
        "fa il primo salto consentito. Tocca la foglia che sceglierà."
    ),
    (
        "The solver remembers its path on a stack. Each jump pushes one entry on top. Watch the "
        "stack grow with the tokens."
    ): (
        "Il risolutore ricorda il suo cammino in una pila. Ogni salto aggiunge un elemento in "
        "cima, con un push. Guarda la pila crescere insieme ai gettoni."
    ),
    "The stack": "La pila",
    "The stack is empty": "La pila è vuota",
    "The stack, top first": "La pila, dalla cima",
    "The start on {cell} lost the game. Choose another. {reason}": (
        "La partenza da {cell} ha perso la partita. Scegline un’altra. {reason}"
    ),
    "the start, to come back to": "la partenza, a cui tornare",
    "The tokens run from 1 to {n:,}.": "I gettoni vanno da 1 a {n:,}.",
    "The tour cannot close: no free pad is one jump from the start, {cell}.": (
        "Il percorso non può chiudersi: nessuna foglia libera è a un salto dalla partenza, {cell}."
    ),
    "The tour, coloured by order": "Il percorso, colorato in ordine",
    "the wrong jump": "il salto sbagliato",
    "There is no board here: the text is empty.": "Qui non c’è un campo: il testo è vuoto.",
    "There is no dead end before this step.": "Non ci sono vicoli ciechi prima di questo passo.",
    "There is no jump from {cell}.": "Da {cell} non c’è alcun salto.",
    "There is no lesson called {name}. The lessons are {names}.": (
        "Non c’è una lezione di nome {name}. Le lezioni sono {names}."
    ),
    "There is no piece called {name}. Choose frog or knight.": (
        "Non c’è un pezzo di nome {name}. Scegli frog o knight."
    ),
    "There is no short reason, but a complete search ruled out every way.": (
        "Non c’è un motivo breve, ma una ricerca completa ha escluso ogni strada."
    ),
    "There is no strategy called {name}. The strategies are {names}.": (
        "Non c’è una strategia di nome {name}. Le strategie sono {names}."
    ),
    "There is no tab called {name}.": "Non c’è una scheda di nome {name}.",
    "There is no view called {name}. The views are {names}.": (
        "Non c’è una vista di nome {name}. Le viste sono {names}."
    ),
    "Thinking…": "Ci penso…",
    "This board has room for {n} tokens.": "Su questo campo c’è posto per {n} gettoni.",
    "This browser blocks storage, so games are not saved.": (
        "Questo browser blocca la memoria, quindi le partite non vengono salvate."
    ),
    "This could not be opened. Is it a folder?": "Impossibile aprirlo. È una cartella?",
    "This has too many lines: the limit is {n}×{n}.": "Ci sono troppe righe: il limite è {n}×{n}.",
    "This is a document or a workbook. Save it as plain text or CSV.": (
        "È un documento o una cartella di lavoro. Salvalo come testo semplice o CSV."
    ),
    "This is not a board: it has no rows of numbers, dots or #.": (
        "Non è un campo: non ha righe di numeri, punti o #."
    ),
    "This is not a text file.": "Non è un file di testo.",
    (
        "This is the whole algorithm. It takes directions off the top entry until one is free, "
        "and pushes that. The counts show how often each line ran in this step."
    ): (
        "Questo è tutto l’algoritmo. Toglie direzioni dall’elemento in cima finché ne trova una "
        "libera, e ne fa il push. I contatori dicono quante volte ogni riga è stata eseguita in "
        "questo passo."
    ),
    "This is too big for a board of up to {side}×{side}: the limit is {n:,} bytes.": (
        "È troppo grande per un campo fino a {side}×{side}: il limite è {n:,} byte."
    ),
    "This may run for ages: an early mistake takes a long time to undo.": (
        "Può durare un’eternità: per rimediare a un errore iniziale serve molto tempo."
    ),
    "This pond cannot be solved. {reason}": "Questo stagno non si può risolvere. {reason}",
    "This pond is all holes. It needs at least one pad.": (
        "Questo stagno è tutto buchi. Serve almeno una foglia."
    ),
    "This pond of {pads} pads can be solved from its start, {cell}.": (
        "Questo stagno di {pads} foglie si può risolvere dalla sua partenza, {cell}."
    ),
    "This pond of {pads} pads can be solved, for example from {cell}.": (
        "Questo stagno di {pads} foglie si può risolvere, per esempio da {cell}."
    ),
    "This {size} board is too big to count exactly.": (
        "Questo campo {size} è troppo grande per un conteggio esatto."
    ),
    "To the end": "Alla fine",
    "Today’s pond": "Stagno di oggi",
    "Token": "Gettone",
    "Token number": "Numero del gettone",
    "Token {before} at {a} to token {token} at {b} is not a jump. {rule}": (
        "Dal gettone {before} in {a} al gettone {token} in {b} non c’è un salto. {rule}"
    ),
    "Token {safe} was safe and token {lost} was not. In between, time ran out.": (
        "Il gettone {safe} era sicuro e il gettone {lost} no. Per quelli in mezzo è scaduto il "
        "tempo."
    ),
    (
        "Token {safe} was the last safe one, and you are back there. The jump to {cell} lost the "
        "game. {reason}"
    ): (
        "Il gettone {safe} era l’ultimo sicuro, e ora sei di nuovo lì. Il salto su {cell} ha "
        "perso la partita. {reason}"
    ),
    "Token {token:,} is on {cell}.": "Il gettone {token:,} è su {cell}.",
    "token {token}": "gettone {token}",
    "Token {token} is missing: the next is {found}, at {cell}.": (
        "Manca il gettone {token}: il successivo è {found}, in {cell}."
    ),
    "Token {token} is there more than once: at {a} and at {b}.": (
        "Il gettone {token} compare più di una volta: in {a} e in {b}."
    ),
    "Token {token} on {cell}. One jump is open.": (
        "Gettone {token} su {cell}. C’è un salto libero."
    ),
    "Token {token} on {cell}. {n} jumps are open.": (
        "Gettone {token} su {cell}. Ci sono {n} salti liberi."
    ),
    "Tokens": "Gettoni",
    (
        "Too many pads depend on too few neighbours: {pads} cannot all be given a way in and a "
        "way out."
    ): (
        "Troppe foglie dipendono da troppo poche vicine: {pads} non possono avere tutte "
        "un’entrata e un’uscita."
    ),
    "Tour": "Completo",
    "Tours": "Percorsi",
    "Tree": "Albero",
    "Turn a lesson’s pages": "Sfoglia una lezione",
    "Undo": "Annulla",
    "Undo, redo, hint, restart": "Annulla, ripeti, aiuto, ricomincia",
    "Unfinished": "Non finita",
    "Unreadable": "Illeggibile",
    "unreadable": "illeggibile",
    "Verdict": "Verdetto",
    "Views": "Viste",
    "W": "O",
    "Warnsdorff": "Warnsdorff",
    "Warnsdorff with pruning": "Warnsdorff con potatura",
    (
        "Warnsdorff’s rule changes only the order: first try the pad with the fewest exits, while"
        " it can still be reached. The numbers show each pad’s exits."
    ): (
        "La regola di Warnsdorff cambia solo l’ordine: prima si prova la foglia con meno uscite, "
        "finché è ancora raggiungibile. I numeri sono le uscite di ogni foglia."
    ),
    "Watch": "Guarda",
    "What a heuristic buys": "A che cosa serve un’euristica",
    "What happens next? Tap the pad that is pushed, or say that it pops.": (
        "Che cosa succede ora? Tocca la foglia del prossimo push, o rispondi che fa pop."
    ),
    "Where did it go wrong?": "Dove ho sbagliato?",
    "Who jumps": "Chi salta",
    "Who races": "Chi gareggia",
    "Why": "Perché",
    "Why 4×4 is impossible": "Perché il 4×4 è impossibile",
    "Why 8×8 explodes": "Perché l’8×8 esplode",
    (
        "With pruning too, it recovers in 5,465 steps. No order wins from every start: tap "
        "another pad, or race the strategies against each other."
    ): (
        "Aggiungendo la potatura si riprende in 5.465 passi. Nessun ordine vince da ogni "
        "partenza: tocca un’altra foglia, o fai gareggiare le strategie."
    ),
    "WNW": "ONO",
    "Write a dot for each free pad.": "Scrivi un punto per ogni foglia libera.",
    "WSW": "OSO",
    "Yes, you can still win.": "Sì, puoi ancora vincere.",
    "you are here": "sei qui",
    "You can still win.": "Puoi ancora vincere.",
    "You won: all {n} pads eaten!": "Hai vinto: tutte le {n} foglie mangiate!",
    "You won: one pad!": "Hai vinto: una foglia!",
    "Your other games": "Le tue altre partite",
    "Your results and games are saved in {name}.": (
        "I tuoi risultati e le tue partite sono salvati in {name}."
    ),
    (
        "Your turn. Read the top entry’s directions from the left, skip those that are off the "
        "field or eaten, and tap the first free pad."
    ): (
        "Tocca a te. Leggi da sinistra le direzioni dell’elemento in cima, salta quelle fuori dal"
        " campo o già mangiate e tocca la prima foglia libera."
    ),
    "Zoom in": "Ingrandisci",
    "Zoom out": "Riduci",
    "{board}, {tokens} of {pads}": "{board}, {tokens} su {pads}",
    "{cell} has a way in but no other way out, and a closed tour must leave every pad.": (
        "{cell} ha un’entrata ma nessun’altra uscita, e un percorso chiuso deve lasciare ogni "
        "foglia."
    ),
    "{cell} has only one jump, so a tour may as well start there. {reason}": (
        "{cell} ha un solo salto, quindi tanto vale partire da lì. {reason}"
    ),
    "{cell} is already eaten.": "{cell} è già stata mangiata.",
    "{cell} is already eaten: it holds token {token}.": (
        "{cell} è già stata mangiata: ha il gettone {token}."
    ),
    "{cell} is not a pad one jump from {top}.": "{cell} non è una foglia a un salto da {top}.",
    "{cell} is not one jump from {here}. {rule}": "{cell} non è a un salto da {here}. {rule}",
    "{cell} is open water, with no pad.": "In {cell} c’è solo acqua, senza foglia.",
    "{items} and {last}": "{items} e {last}",
    "{line} is blank: it may be free pads or a margin. Put a dot in it, or delete it.": (
        "{line} è vuota: possono essere foglie libere o un margine. Mettici un punto, o eliminala."
    ),
    "{n:,} closed tours, each through every pad.": (
        "{n:,} percorsi chiusi, ognuno per tutte le foglie."
    ),
    "{n:,} more": "altre {n:,}",
    "{n:,} tours in all. Each pad shows how many start there.": (
        "{n:,} percorsi in tutto. Ogni foglia mostra quanti partono da lì."
    ),
    "{names} finished first, at step {step:,}.": "{names} ha finito per prima, al passo {step:,}.",
    "{names} tied, at step {step:,}.": "{names} a pari merito, al passo {step:,}.",
    "{name} must be 0 or 1, not {value}.": "{name} deve essere 0 o 1, non {value}.",
    "{n} cells": "{n} celle",
    "{n} earlier tokens stay put": "{n} gettoni precedenti restano fermi",
    "{n} failed branches hang off the path. Largest: {largest:,} of {total:,} nodes.": (
        "Dal cammino pendono {n} rami falliti. Il più grande: {largest:,} nodi su {total:,}."
    ),
    "{n} hints": "{n} aiuti",
    "{n} holes": "{n} buchi",
    "{n} more entries below": "Altri {n} elementi sotto",
    "{n} pads": "{n} foglie",
    "{n} undos": "{n} annullamenti",
    "{pads} cannot be reached: no free pad is one jump from it.": (
        "{pads} non è raggiungibile: nessuna foglia libera è a un salto da lì."
    ),
    "{pads} cannot be reached: no free pad is one jump from them.": (
        "{pads} non sono raggiungibili: nessuna foglia libera è a un salto da lì."
    ),
    "{pads} would both have to be last: each has a way in but no other way out.": (
        "{pads} dovrebbero essere entrambe l’ultima: ognuna ha un’entrata ma nessun’altra uscita."
    ),
    "{rows}×{columns} is too big: the limit here is {limit}×{limit}.": (
        "{rows}×{columns} è troppo grande: qui il limite è {limit}×{limit}."
    ),
    (
        "{size} is too big to count here. The page counts up to 6×6, and “frogpond count” up to "
        "7×7."
    ): (
        "{size} è troppo grande per contare qui. La pagina conta fino a 6×6, e «frogpond count» "
        "fino a 7×7."
    ),
    (
        "{size} is too big to search: the limit is {limit}×{limit}. Larger boards must be frog "
        "rectangles with both sides at least 5, no holes, and no token but the start."
    ): (
        "{size} è troppo grande per la ricerca: il limite è {limit}×{limit}. I campi più grandi "
        "devono essere rettangoli per la rana, con lati di almeno 5, senza buchi e senza gettoni "
        "oltre la partenza."
    ),
    "{solved} of {n} solved": "Risolti: {solved} su {n}",
    "{speed} is not a speed. The speeds are {speeds}.": (
        "{speed} non è una velocità. Le velocità sono {speeds}."
    ),
    "{text} is not a cell. Write its row and column, like 1,1.": (
        "{text} non è una cella. Scrivi riga e colonna, come 1,1."
    ),
    "{text} is not a date. Write it like 2027-03-14.": (
        "{text} non è una data. Scrivila come 2027-03-14."
    ),
    "{text} is not a size. Write 10, or 5x7.": (
        "{text} non è una dimensione. Scrivi 10, oppure 5x7."
    ),
    "{text} is not a whole number from 0 up.": "{text} non è un numero intero da 0 in su.",
    "{text} is not an order. Write each direction from 1 to 8 once, like 34567812.": (
        "{text} non è un ordine. Scrivi una volta ogni direzione da 1 a 8, come 34567812."
    ),
    "{title}: there is exactly one way to eat every pad.": (
        "{title}: c’è un solo modo di mangiare tutte le foglie."
    ),
    "{ways} are {why}": "{ways} finiscono {why}",
    "{ways} is {why}": "{ways} finisce {why}",
    "{way} has been tried from here already, and it failed.": (
        "{way} è già stata provata da qui, ed è fallita."
    ),
    "{way} is free": "{way} è libera",
    "{way} is free, but so is a direction earlier in the list.": (
        "{way} è libera, ma lo è anche una direzione che viene prima nell’elenco."
    ),
    "{way} is pruned: that jump would strand a pad.": (
        "{way} è potata: quel salto isolerebbe una foglia."
    ),
    "← → or , .": "← → oppure , .",
}
