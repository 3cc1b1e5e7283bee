### The table's screen.

table-opening = Setting the table…
table-cannot-open = This table cannot be opened
table-reconnecting = Reconnecting…
table-not-now = That is not possible now.
table-quote = “{ $text }”

## The dock: who is awaited, and what they can press

table-dock = Your move
table-prompt =
    .actions = Pick a lit city, an action or a card
    .route = How to reach { $city }?
    .pause = { $names } may play an event first. Next: { $next }
    .waiting = Waiting for { $names }
    .bots-paused = The bots are paused
    .hand-over = Pass the screen to { $name }
table-actions-left =
    { $count ->
        [one] 1 action left
       *[other] { $count } actions left
    }
table-back = Back
table-skip = Skip
table-see-result = See the result
table-step = Step
    .title = Take one step, and pause again
table-run-on = Run on
    .title = Play out the rest of this turn
table-i-am = I am { $name }
table-pause-bots = Pause bots
table-resume-bots = Resume bots
table-actions = Actions
table-travel = Travel
    .title = Travel: pick a way
table-events = Events
    .title = Play an event
table-owned-control = { $control }, for { $name }
table-pawn = The pawn to move
    .move = Move { $name }'s pawn, number { $number }
    .hint = Move this pawn
table-hand = { $name }'s hand
table-turning =
    .draw = Draws
    .flip = Infects
    .dice = Rolls

## Cards and cities that are pressed

table-card = { $name }: { $text }
table-card-off = { $name }: { $text } { $why }
table-card-unused = No action can use the { $name } card right now.
table-in-city = In { $city }
table-barred = { $city } is out of reach. { $why }
table-out-of-reach = { $city } is out of reach this turn.

## Routes. $spent is the number of $cards.

table-route-actions =
    { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
table-route-spends =
    { $spent ->
        [0] Keep your cards
       *[other] Spend { $cards }
    }
table-route-cost =
    { $spent ->
        [0]
            { $actions ->
                [one] 1 action, no card
               *[other] { $actions } actions, no card
            }
       *[other]
            { $actions ->
                [one] 1 action, spends { $cards }
               *[other] { $actions } actions, spends { $cards }
            }
    }

## Questions about a move

# $kind and $name are those of the move's next argument.
table-ask =
    { $kind ->
        [city]
            { $name ->
                [from] Pick the city it comes from
                [to] Pick where to go
                [then] Pick a city to go on to, or stop there
               *[any] Pick a city on the map
            }
        [seat]
            { $name ->
                [pawn] Pick a pawn
                [passenger] Take someone along?
                [sender] Pick who gives
                [receiver] Pick who receives
                [other] Pick the other player
               *[any] Pick a player
            }
        [card]
            { $name ->
                [discarded] Pick a card from the discard pile
               *[any] Pick a card
            }
        [region] Pick a region on the map
        [link] Pick a link on the map
        [cards] Mark the cards to use
        [color] Pick a disease
        [number] Pick a number
        [role] Pick a role
        [event] Pick an event
        [verb] Pick a move
       *[any] Pick one
    }
table-answered = So far: { $answers }
table-ask-first-side = Pick one of the two players
table-ask-side-card = Pick the card that { $name } gives
table-ask-confirm = Go ahead?
table-ask-rescue = Play it, or throw it away?
table-play-event = Play { $card }
table-marked = { $count } marked
    .use =
        { $count ->
            [one] Use 1 card
           *[other] Use { $count } cards
        }
table-list = Or pick from a list
    .placeholder = Or pick from a list…
    .choose = Choose

## Over the map

table-banner =
    .epidemic = Epidemic
    .intensify = Intensify
    .outbreak = Outbreak
    .overrun = Overrun
    .cure = Breakthrough
    .eradicated = Eradicated
    .strain = Virulent strain
table-recap =
    .draw = Drawn
    .flip = Infected
    .dice = Rolled { $dice }
table-lasting = Lasting effects
    .count = { $count } lasting effects
table-epidemic-odds = Epidemic in the next draw: { $chance }
    .title = See the Infection deck's layers
table-foreseen =
    .infection-cards = Top Infection cards: { $cards }
    .player-cards = Top Player cards: { $cards }

## The tools

table-tools = Tools
table-undo = Undo
    .title = Undo (U)
table-hint = Hint
    .title = The best plans for this turn (H)
    .not-now = A hint is for when the game waits for you.
    .heading = Plans for this turn
    .close = Close the hint
    .clear = Take the plan off the map
    .thinking = Thinking it through…
    .nothing = There is nothing to decide right now.
    .outdated = From before the last move.
    .again = Ask again
table-odds = Odds
    .title = Each city's risk (O)
table-rules = Rules
    .title = Rules (?)
table-menu = Menu
    .heading = This table
    .seats = Seats and sharing
    .save = Download a save
    .no-save = A save shows the hidden cards, so with others at the table it comes when the game is over.
    .replay = Replay
    .home = Start page
    .animation = Animation
    .wait = Pause when I could play an event
    .pace = Bots' pace
    .deep-undo = Allow undo past revealed cards (marks the result)
    .consent = Ask before moving another person's pawn or cards
table-speed =
    .off = Off
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .instant = Instant
table-rewind = Undo past a reveal?
    .warning = You have seen cards or dice since that move. The result will say that this game was rewound.
    .confirm = Undo anyway

## The sidebar

table-team = Team
table-teammate =
    .bot = Bot
    .away = Away
    .cards = { $count } of at most { $limit } cards
    .hidden =
        { $count ->
            [one] 1 hidden card
           *[other] { $count } hidden cards
        }
    .look = Look
    .hide = Hide
table-log = Log
    .earlier = Played under earlier rules: { $moves }.
    .set-up = The set-up
    .position = The game starts from a position.
table-chat = Chat
    .unread = New messages

## The decks

table-player-cards = Player cards
    .deck =
        The deck has { $cards ->
            [one] 1 card
           *[other] { $cards } cards
        }: enough for { $turns ->
            [one] 1 more turn
           *[other] { $turns } more turns
        }.
    .epidemics =
        { $count ->
            [one] { $drawn } of 1 Epidemic drawn.
           *[other] { $drawn } of { $count } Epidemics drawn.
        }
table-infection-cards = Infection cards
    .rate = Each turn infects { $rate }. As Epidemics come, the rate runs { $track }.
    .deck =
        { $cards ->
            [one] The deck has 1 card.
           *[other] The deck has { $cards } cards.
        }
table-pile =
    .order = The deck, from the top
    .cards =
        { $count ->
            [one] 1 card
           *[other] { $count } cards
        }
    .epidemics =
        { $count ->
            [0] safe
            [one] 1 Epidemic
           *[other] { $count } Epidemics
        }
    .top = Known to be on top
    .discard = Discard pile, newest first ({ $count })
    .removed = Out of the game
    .unseen = Not seen yet
    .empty = Empty
table-layer =
    .only =
        { $count ->
            [one] In the deck
           *[other] In the deck: these { $count }, in any order
        }
    .top =
        { $count ->
            [one] Top of the deck
           *[other] Top of the deck: these { $count }, in any order
        }
    .lower =
        { $count ->
            [one] Then
           *[other] Then: these { $count }, in any order
        }

## The end

table-end = The result
    .title =
        { $result ->
            [won] You won
            [lost-outbreaks] Lost to outbreaks
            [lost-cubes] Lost to the spread
            [lost-cards] Out of time
            [lost-by-rule] You lost
           *[other] The game is over
        }
    .seed = Seed { $seed }
    .disease =
        { $cured ->
            [yes] { $disease }: cured
           *[no] { $disease }: not cured
        }
    .turns = Turns
    .outbreaks = Outbreaks
    .epidemics = Epidemics
    .cards = Cards left
    .new = New game
    .review = What decided it?
    .retry = Retry this deal
    .save = Save

## The keyboard

table-key-tab = Reach and press anything
    .keys = Tab, Enter
table-key-map = Go to the map, where arrows or a first letter move between cities
    .keys = M
table-key-digits = Press that action, counted from the left
    .keys = 1 to 9
table-key-space = Draw cards, continue, or skip an animation
    .keys = Space
table-key-escape = Go back a step, or skip an animation
    .keys = Esc
table-key-undo = Undo
    .keys = U or Ctrl+Z
table-key-hint = Hint
    .keys = H
table-key-odds = Odds
    .keys = O
table-key-rules = Rules
    .keys = ?
table-key-ping = Show the others the city under the pointer or the focus
    .keys = !
