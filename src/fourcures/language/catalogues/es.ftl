### Spanish, as spoken in Spain. Model-translated from the catalogues in en/.
###
### Terms: carta de Juego, de Ciudad, de Infección; mazo; descartes; reserva; peón; ficha;
### conexión (link); centro de investigación; brote; tasa de infección; rol; plaza (seat); paquete.


## Every game

color-blue = azul
    .title = Azul
color-yellow = amarillo
    .title = Amarillo
color-black = negro
    .title = Negro
color-red = rojo
    .title = Rojo
color-green = verde
    .title = Verde
color-orange = naranja
    .title = Naranja
color-purple = morado
    .title = Morado
a-cube =
    { $hue ->
        [named] un cubo de { $disease }
       *[other] un cubo { $color }
    }
some-cubes =
    { $count ->
        [one] { a-cube }
       *[other]
            { $hue ->
                [named] { $count } cubos de { $disease }
                [blue] { $count } cubos azules
               *[other] { $count } cubos { $color }s
            }
    }
region-name = la región de { $cities }
stage-setup = Elige una ciudad de salida
stage-actions = Haz una acción
stage-draw =
    { $count ->
        [1] Roba una carta de Juego
        [2] Roba dos cartas de Juego
       *[other] Roba { $count } cartas de Juego
    }
    .next = Robar cartas
stage-intensify = Baraja los descartes de Infección y ponlos encima
    .next = Intensificar
stage-epidemic = Llega una segunda Epidemia
    .next = Segunda Epidemia
stage-infect = Revela una carta de Infección
    .next = Infectar
prompt-discard =
    { $count ->
        [one] Descarta hasta tener una carta
       *[other] Descarta hasta tener { $count } cartas
    }
ending-won = Todas las enfermedades están vencidas. ¡El equipo gana!
ending-lost-outbreaks = El marcador de brotes ha llegado a su límite. El equipo pierde.
ending-lost-cubes = Había que poner un cubo y no quedaban en la reserva. El equipo pierde.
ending-lost-color = Había que poner { a-cube } y no quedaban en la reserva. El equipo pierde.
ending-lost-by-rule = Una regla de esta variante pone fin a la partida. El equipo pierde.
ending-lost-cards = Se ha agotado el mazo de Juego, y con él, el tiempo. El equipo pierde.
card-epidemic = Epidemia
    .text = Sube la tasa de infección, la ciudad del fondo del mazo de Infección recibe tres cubos y sus descartes se barajan y vuelven encima.
move-pass = Terminar
    .label = Pasar
    .told = { $seat } pasa.
    .needs = Las acciones de este turno han terminado.
move-next = Continuar
    .label = Continuar
    .needs = Antes, usa o pasa las acciones que quedan.
move-discard = Descartar
    .label = Descartar { $card }
    .told = { $seat } descarta { $card }.
    .needs = Solo descarta quien supera el límite de mano, y solo cartas de esa mano.
move-done = Listo
    .label = Parar aquí
move-remove = Quitar un cubo
    .label = Quitar { a-cube } de { $city }
move-top = Colocar
    .label = Colocar { $card } como siguiente desde arriba
    .told = { $seat } coloca { $card } como siguiente desde arriba.
move-offer = Entregar
    .label = Entregar { $card }
move-decline = Rechazar
    .label = Rechazar
    .told = { $seat } dice que no.
move-give = Dar
    .label = Dar { $card } a { $player }
    .needs = Solo puedes dar la carta de la ciudad en la que estás.
move-take = Coger
    .label =
        { $has_card ->
            [yes] Coger { $card } de { $player }
           *[no] Coger una carta de { $player }
        }
    .told = { $seat } pide una carta a { $player }.
    .needs = Solo puedes coger la carta de la ciudad en la que estáis los dos.
move-treat = Tratar
    .label =
        Tratar { $hue ->
            [named] { $disease }
           *[other] el { $color }
        }
    .told =
        { $seat } trata { $hue ->
            [named] { $disease }
           *[other] el { $color }
        }.
    .needs = No hay cubos en tu ciudad.
prompt-take-request = Entrega una carta o di que no
prompt-remove-cubes = Quita un cubo de cualquier ciudad
event-label = Jugar { $use }
event-told = { $seat } juega { $use }.
ruleset-base = Juego básico
    .summary = Recorred el mundo en equipo, contened cuatro enfermedades y hallad sus curas a tiempo.
ruleset-on-the-brink = Al límite
    .summary = Más roles y eventos, una quinta plaza y dos desafíos: una mutación y una cepa virulenta.
ruleset-contagious-purple = Morado contagioso
    .summary = Variante de aficionados: una enfermedad morada incurable se extiende con dados, y puedes aislar ciudades.
ruleset-iberia = Iberia
    .summary = España y Portugal en 1848: tiende vías, purifica el agua e investiga cuatro enfermedades.
difficulty-4 = Iniciación
difficulty-5 = Normal
difficulty-6 = Heroica
difficulty-7 = Legendaria
preset-casual = Relajado
option-closed-hands = Manos ocultas
    .text = Cada jugador ve solo sus cartas.
option-four-card-hands = Manos de cuatro cartas
    .text = Con cuatro jugadores, cada uno empieza con cuatro cartas.
option-light-start = Inicio suave
    .text = Al empezar se infectan seis ciudades, no nueve.
option-strict-events = Eventos estrictos
    .text = No se juegan eventos en mitad de una Epidemia.
option-loose-epidemics = Epidemias sueltas
    .text = Las Epidemias pueden estar en cualquier parte del mazo.
option-discard-whole-hand = Descartar toda la mano
    .text = Quien supera el límite de mano conserva solo las cartas recién obtenidas.
setting-actions = Acciones por turno
setting-hand-limit = Límite de mano
setting-cure-cards = Cartas por cura
setting-outbreak-limit = Brotes para perder
setting-cubes = Cubos de cada color
setting-purple-cubes = Cubos morados
setup-role-twice =
    Dos jugadores no pueden ser a la vez { $role-gender ->
        [feminine] la
       *[other] el
    } { $role }.
setup-role-required =
    En esta partida alguien tiene que ser { $role-gender ->
        [feminine] la
       *[other] el
    } { $role }.
setup-too-many-epidemics = Con estas opciones hay de 1 a { $most } Epidemias, no { $count }.
setup-too-few-cubes = La preparación puede necesitar { $needed } cubos de un color, así que debe haber de { $needed } a { $most }, no { $count }.
setup-too-few-cards = El reparto necesita { $needed } cartas de Juego, y esta partida solo tiene { $count }.
setup-too-few-roles =
    Esta partida tiene { $count ->
        [one] { $count } rol
       *[other] { $count } roles
    }: no hay bastantes para { $players } jugadores.
option-cardboard = Juego físico
    .text = Juegas con la caja e indicas cada carta y cada tirada.
move-show-card = Indicar carta
    .label = { $card }
move-show-number = Indicar tirada
    .label = { $total }
move-show-color = Indicar enfermedad
    .label = { $disease }
move-show-seat = Indicar jugador
    .label = { $player }
move-show-role = Indicar rol
    .label = { $role }
prompt-show-draw = Indica la carta de Juego que recibe { $player }
prompt-show-look = Indica la siguiente carta del mazo de Juego
prompt-show-top = Indica la siguiente carta del mazo de Infección
prompt-show-bottom = Indica la carta del fondo del mazo de Infección
prompt-show-roll = Indica el total de los dados
prompt-show-pick = Elige al azar e indica el resultado
prompt-show-role = Indica el rol que recibe { $player }
why-shown-is-held = { $card } está en la mano de { $seat }.
why-shown-is-discarded = { $card } está en los descartes de Juego.
why-shown-is-flipped = { $card } está en los descartes de Infección.
why-shown-already = Acabas de indicar { $card }.
why-shown-not-in-deck = { $card } no está en este mazo.
why-shown-in-other-layer =
    { $top ->
        [yes] { $card } está más abajo: antes salen las cartas que se barajaron y volvieron encima.
       *[no] { $card } no puede estar en el fondo: se barajó y volvió encima.
    }
why-shown-no-epidemic = Ahora no puede salir una Epidemia: no quedan en esta parte del mazo.
why-shown-other-epidemic = { $card } no es una de las Epidemias que pueden salir.
why-shown-must-be-epidemic = Es la última carta de su montón, cuya Epidemia aún no ha salido.

## The base game

move-drive = Conducir
    .label =
        { $has_pawn ->
            [yes] Llevar a { $pawn } por tierra a { $city }
           *[no] Conducir a { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } lleva a { $pawn } por tierra a { $city }.
           *[no] { $seat } conduce hasta { $city }.
        }
    .needs = Se conduce por una conexión.
    .far = { $there } no tiene conexión con { $here }.
move-direct = Vuelo directo
    .label =
        { $has_pawn ->
            [yes] Llevar a { $pawn } en vuelo directo a { $city }
           *[no] Vuelo directo a { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } lleva a { $pawn } en vuelo directo a { $city }.
           *[no] { $seat } toma un vuelo directo a { $city }.
        }
    .needs = Un vuelo directo requiere la carta de otra ciudad.
    .far = Ese vuelo directo requiere la carta de { $there }.
move-charter = Vuelo chárter
    .label =
        { $has_pawn ->
            [yes] Llevar a { $pawn } en vuelo chárter a { $city }
           *[no] Vuelo chárter a { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } lleva a { $pawn } en vuelo chárter a { $city }.
           *[no] { $seat } toma un vuelo chárter a { $city }.
        }
    .needs = Un vuelo chárter requiere la carta de la ciudad en la que estás.
    .far = Un vuelo chárter desde { $here } requiere la carta de { $here }.
move-shuttle = Puente aéreo
    .label =
        { $has_pawn ->
            [yes] Llevar a { $pawn } en puente aéreo a { $city }
           *[no] Puente aéreo a { $city }
        }
    .told =
        { $has_pawn ->
            [yes] { $seat } lleva a { $pawn } en puente aéreo a { $city }.
           *[no] { $seat } toma el puente aéreo a { $city }.
        }
    .needs = El puente aéreo va de un centro de investigación a otro.
    .far = El puente aéreo requiere centros de investigación en { $here } y en { $there }.
move-build = Construir
    .label =
        { $has_from ->
            [yes] Construir un centro de investigación, trasladado desde { $from }
           *[no] Construir un centro de investigación
        }
    .told =
        { $has_from ->
            [yes] { $seat } construye un centro de investigación, trasladado desde { $from }.
           *[no] { $seat } construye un centro de investigación.
        }
    .needs = Construir requiere la carta de la ciudad en la que estás.
move-cure = Curar
    .label =
        Descubrir la cura { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }
    .told =
        { $seat } descubre la cura { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }.
    .needs = Tienes que estar en un centro de investigación.
piece-stations = Centro de investigación
why-has-station = { $city } ya tiene un centro de investigación.
why-name-a-station =
    { $count ->
        [6] Como ya están construidos los seis centros, indica cuál trasladar con `from CITY`.
       *[other] Como ya están construidos todos los centros, indica cuál trasladar con `from CITY`.
    }
why-stations-left = Un centro solo se traslada cuando no quedan en la reserva.
why-no-station-to-move = { $city } no tiene un centro que trasladar.
role-medic = Médico
    .text = Al tratar, quita todos los cubos del color. Una enfermedad curada desaparece gratis de su ciudad y no vuelve a entrar.
role-scientist = Científica
    .gender = feminine
    .text = Necesita una carta menos para una cura.
role-researcher = Investigadora
    .gender = feminine
    .text = Cualquier carta de Ciudad puede pasar de su mano a un jugador de la misma ciudad.
role-operations-expert = Experto en operaciones
    .text = Construye sin carta. Una vez por turno, vuela de un centro de investigación adonde quiera con cualquier carta de Ciudad.
move-fly = Vuelo especial
    .label = Volar a { $city } con { $card }
    .told = { $seat } vuela a { $city } con { $card }.
    .needs = Este vuelo sale de un centro de investigación y requiere una carta de Ciudad de tu mano.
why-flown = Este vuelo se puede hacer una vez por turno.
role-dispatcher = Coordinador
    .text = Mueve otros peones por tierra y aire pagando con su propia mano, o convoca un peón a una ciudad donde haya otro.
move-summon = Convocar
    .label = Convocar a { $pawn } en { $city }
    .told = { $seat } convoca a { $pawn } en { $city }.
    .needs = Un peón se convoca en otra ciudad donde haya un peón.
role-quarantine-specialist = Especialista en cuarentenas
    .gender = feminine
    .text = Ni en su ciudad ni en las conectadas con ella se ponen cubos ni hay brotes.
role-contingency-planner = Planificador de contingencias
    .text = Con una acción, guarda un evento descartado en su carta de rol. Al jugarlo desde ahí, sale de la partida.
move-retrieve-event = Recuperar
    .label = Recuperar { $card }
    .told = { $seat } recupera { $card }.
    .needs = Solo se puede recuperar un evento de los descartes de Juego.
why-event-stored = La carta de rol ya guarda un evento.
piece-stored = Evento guardado
card-airlift = Transporte aéreo
    .text = Lleva el peón que quieras a la ciudad que quieras.
    .use = Transporte aéreo: { $pawn } a { $city }
    .needs = No se puede mover ningún peón.
card-government-grant = Subvención estatal
    .text = Construye un centro de investigación donde quieras, sin carta.
    .use =
        { $has_from ->
            [yes] Subvención estatal en { $city }, trasladando el centro de { $from }
           *[no] Subvención estatal en { $city }
        }
    .needs = Todas las ciudades tienen centro de investigación.
card-one-quiet-night = Una noche tranquila
    .text = Se salta el próximo paso de Infectar que no haya empezado.
log-quiet-night = La noche es tranquila: no se infecta ninguna ciudad.
card-resilient-population = Población resistente
    .text = La carta de una ciudad en los descartes de Infección sale de la partida. Se puede jugar en plena Epidemia, justo antes de barajar.
    .use = Población resistente en { $city }
    .needs = Requiere una ciudad cuya carta esté en los descartes de Infección.
card-forecast = Pronóstico
    .text = Mira las seis primeras cartas de Infección y devuélvelas en el orden que quieras.
    .needs = El mazo de Infección está vacío.
prompt-forecast = Elige la siguiente carta de Infección desde arriba

## On the Brink

role-generalist = Generalista
    .gender = feminine
    .text = Tiene una acción más en cada turno.
role-archivist = Archivero
    .text = Puede tener una carta más. Una vez por turno, con una acción, coge la carta de su ciudad de los descartes de Juego.
move-retrieve-city = Recuperar
    .label = Recuperar { $card }
    .told = { $seat } recupera { $card }.
    .needs = Solo se puede recuperar la carta de tu ciudad, de los descartes de Juego.
why-retrieved = Se puede recuperar una carta por turno.
role-containment-specialist = Especialista en contención
    .text = Al entrar en una ciudad, quita un cubo de cada color que tenga allí dos o más.
role-epidemiologist = Epidemióloga
    .gender = feminine
    .text = Una vez en su turno, sin gastar acción, coge cualquier carta de Ciudad de un jugador de su ciudad.
move-collect = Recoger
    .label =
        { $has_card ->
            [yes] Recoger { $card } de { $player }
           *[no] Recoger una carta de { $player }
        }
    .told = { $seat } pide una carta a { $player }.
    .needs = No hay carta de Ciudad que recoger.
prompt-collect-request = Entrega una carta o di que no
why-collected = Se puede recoger una carta por turno.
why-collect-on-own-turn = La Epidemióloga solo recoge una carta en su propio turno, antes de robar.
role-field-operative = Agente de campo
    .text = Una vez por turno, con una acción, guarda un cubo de su ciudad como muestra. Tres muestras de un color valen por dos cartas de su cura.
move-sample = Muestra
    .label =
        Tomar una muestra { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }
    .told =
        { $seat } toma una muestra { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }.
    .needs = Una muestra es un cubo de tu ciudad.
move-release = Devolver
    .label =
        Devolver una muestra { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }
    .told =
        { $seat } devuelve una muestra { $hue ->
            [named] de { $disease }
           *[other] del { $color }
        }.
    .needs = No tienes esa muestra.
move-cure-with-samples = Curar
    .label =
        { $has_samples ->
            [yes]
                Descubrir la cura { $hue ->
                    [named] de { $disease }
                   *[other] del { $color }
                } con muestras
           *[no]
                Descubrir la cura { $hue ->
                    [named] de { $disease }
                   *[other] del { $color }
                }
        }
    .told =
        { $has_samples ->
            [yes]
                { $seat } descubre la cura { $hue ->
                    [named] de { $disease }
                   *[other] del { $color }
                } con muestras.
           *[no]
                { $seat } descubre la cura { $hue ->
                    [named] de { $disease }
                   *[other] del { $color }
                }.
        }
    .needs = Tienes que estar en un centro de investigación.
why-sampled = Se puede tomar una muestra por turno.
why-too-few-samples =
    No tienes tres muestras { $hue ->
        [named] de { $disease }
       *[other] del { $color }
    }.
piece-samples = Muestra
role-troubleshooter = Solucionadora
    .gender = feminine
    .text = Empieza su turno viendo tantas cartas de Infección como marque la tasa. Conserva la carta de un vuelo directo.
card-borrowed-time = Tiempo prestado
    .text = El jugador en turno gana dos acciones. Juégala durante las acciones o justo después.
card-commercial-travel-ban = Prohibición de viajar
    .text = La tasa de infección es 1 hasta que el jugador en turno empiece su próximo turno.
card-mobile-hospital = Hospital móvil
    .text = En lo que queda de estas acciones, cada ciudad a la que conduzca el jugador en turno pierde un cubo.
prompt-mobile-hospital = Elige qué cubo quitar
card-new-assignment = Nuevo destino
    .text = Un jugador cambia su rol por uno que no tenga nadie.
    .use = Nuevo destino: { $player } pasa a ser { $role }
    .needs = El nuevo rol debe ser uno de esta partida que no tenga nadie.
why-role-is-required = El equipo debe conservar a su { $role }.
card-rapid-vaccine-deployment = Vacunación rápida
    .text = Justo después de una cura, quita hasta cinco cubos de esa enfermedad de un grupo de ciudades conectadas.
    .needs = Debe jugarse justo después de una cura, con cubos de esa enfermedad en el tablero.
prompt-vaccinate = Quita un cubo de la enfermedad curada
card-re-examined-research = Investigación revisada
    .text = Un jugador coge cualquier carta de Ciudad de los descartes de Juego.
    .use = Investigación revisada: { $card } para { $player }
    .needs = Requiere una carta de Ciudad en los descartes de Juego.
card-remote-treatment = Tratamiento a distancia
    .text = Quita hasta dos cubos de donde quieras.
    .needs = No hay cubos en el tablero.
card-special-orders = Órdenes especiales
    .text = En lo que queda de estas acciones, el jugador en turno puede mover otro peón por tierra y aire.
    .use = Órdenes especiales para { $player }
    .needs = Hay que elegir un peón que no sea el del jugador en turno.
option-mutation = Mutación
    .text = Una quinta enfermedad, morada, aparece en cualquier parte. Cúrala o sácala del mapa.
card-mutation = Mutación
    .text = La ciudad del fondo del mazo de Infección recibe un cubo morado.
card-mutation-threatens = La mutación amenaza
    .text = La ciudad del fondo del mazo de Infección recibe tres cubos morados.
card-mutation-spreads = La mutación se extiende
    .text = Las tres ciudades del fondo del mazo de Infección reciben un cubo morado cada una.
card-mutation-intensifies = La mutación se intensifica
    .text = Cada ciudad con exactamente dos cubos morados recibe un tercero.
move-resolve = Resolver antes
    .label = Resolver primero { $card }
    .told = { $seat } resuelve primero { $card }.
prompt-mutation-events = Elige qué Mutación resolver primero
option-virulent-strain = Cepa virulenta
    .text = Cada Epidemia da un nuevo giro a una de las enfermedades.
log-strain =
    { $hue ->
        [named] La cepa virulenta es { $disease }.
       *[other]
            La enfermedad { $hue ->
                [yellow] amarilla
                [black] negra
                [red] roja
                [purple] morada
               *[other] { $color }
            } es la cepa virulenta.
    }
piece-strain = Cepa virulenta
piece-effects = Efecto de la cepa
piece-strain-cubes-lost = Cubos de la cepa perdidos
why-purple-no-strain = La cepa es una de las enfermedades que tienen ciudades.
why-effect-needs-strain = Un efecto necesita una `strain`.
why-loss-needs-strain = Los cubos perdidos necesitan una `strain`.
card-chronic-effect = Efecto crónico
    .text = Desde ahora, una ciudad de la cepa que salga sin tener cubos de la cepa recibe dos.
card-complex-molecular-structure = Estructura molecular compleja
    .text = Desde ahora, curar la cepa requiere una carta más.
card-government-interference = Injerencia del Gobierno
    .text = Desde ahora, ningún peón sale de una ciudad con cubos de la cepa hasta que el jugador en turno la haya tratado allí ese turno.
why-interference = Con Injerencia del Gobierno hay que tratar la cepa antes de que salga un peón.
card-rate-effect = Efecto en la tasa
    .text = Desde ahora, un paso de Infectar que revele una ciudad de la cepa revela una carta más.
card-slippery-slope = Pendiente resbaladiza
    .text = Desde ahora, cada brote de la cepa avanza dos casillas el marcador.
card-hidden-pocket = Foco oculto
    .text = Si la cepa está erradicada, vuelve, con un cubo en cada ciudad suya que esté en los descartes de Infección.
card-unacceptable-loss = Pérdida inaceptable
    .text = Cuatro cubos de la cepa salen de la reserva para siempre.
card-uncounted-populations = Población sin censar
    .text = Cada ciudad con exactamente un cubo de la cepa recibe otro.

## The log

log-turn = Le toca a { $seat }.
log-draw =
    { $has_card ->
        [yes] { $seat } roba { $card }.
       *[no] { $seat } roba una carta.
    }
log-hand-discarded = { $seat } supera el límite de mano y conserva solo las cartas nuevas.
log-hand-over =
    { $has_card ->
        [yes] { $seat } pasa { $card } a { $receiver }.
       *[no] { $seat } pasa una carta a { $receiver }.
    }
log-recover = { $seat } coge { $card } de los descartes.
log-epidemic = ¡Epidemia! La tasa de infección es { $rate }.
log-flip = Carta de Infección: { $card }.
log-flip-bottom = Del fondo del mazo de Infección: { $card }.
log-cube =
    { $has_from ->
        [yes] { $city } recibe { some-cubes } desde { $from }.
       *[no] { $city } recibe { some-cubes }.
    }
log-stopped-by-role =
    { $by-gender ->
        [feminine] La
       *[other] El
    } { $by } evita que { $city } reciba { some-cubes }.
log-stopped-by-eradication =
    { $city } no recibe cubos: se ha erradicado { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }.
log-outbreak =
    ¡Brote { $hue ->
        [named] de { $disease }
       *[other] { $color }
    } en { $city }! El marcador pasa a { $count }.
log-remove = { $city } pierde { some-cubes }.
log-intensify =
    { $count ->
        [one] Una carta vuelve encima del mazo de Infección.
       *[other] { $count } cartas barajadas vuelven encima del mazo de Infección.
    }
log-refill = El mazo de Infección está vacío: sus descartes forman uno nuevo.
log-shown = Todos ven, desde arriba: { $cards }.
log-effect = { $card }: { $effect }
log-eradicated =
    { $hue ->
        [named] ¡Enfermedad erradicada: { $disease }!
       *[other]
            ¡La enfermedad { $hue ->
                [yellow] amarilla
                [black] negra
                [red] roja
                [purple] morada
               *[other] { $color }
            } queda erradicada!
    }
log-end = { $result }
log-die = En el dado sale un { $one }.
log-three-dice = En los dados salen { $one }, { $two } y { $three }.
log-dice = En los dados salen { $one } y { $two }.

## Refusals

refusal = No se puede jugar { $move }: { $why }
why-over = La partida ha terminado.
why-nothing-to-undo = No hay jugada que deshacer.
why-not-your-turn = Le toca a { $seat }.
why-waiting = La partida espera a { $seat }: { $prompt }.
why-waiting-for-discard =
    La partida espera a que { $seat } descarte hasta tener { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
why-actions-over = Las acciones han terminado y la partida espera a { $seat }: { $prompt }.
why-waiting-for-answer =
    La partida espera a { $seat }: { $prompt }. { $more ->
        [yes] Algunas respuestas
       *[no] Las respuestas
    } son { $answers }.
why-unasked = Ahora nada pide eso.
why-inside-epidemic = { $title } se juega en cualquier pausa, salvo en mitad de una Epidemia.
why-only-during-actions = { $title } solo se juega durante las acciones.
why-after-the-actions = { $title } se juega durante las acciones o justo después, salvo que una ocupara todo el turno.
why-nobody-holds = En esta mesa nadie tiene { $card }.
why-you-lack = No tienes { $card }.
why-they-lack = { $seat } no tiene { $card }.
why-role-writes-it =
    La jugada es propia del rol, y para { $role-gender ->
        [feminine] la
       *[other] el
    } { $role } se escribe `{ $usage }`.
why-role-cannot =
    { $role-gender ->
        [feminine] La
       *[other] El
    } { $role } no puede hacer eso.
why-other-role = Entre los roles, nadie puede hacer eso salvo { $roles }.
role-among-others =
    { $role-gender ->
        [feminine] la
       *[other] el
    } { $role }
why-already-there = Ese peón ya está en { $city }.
why-own-pawn = Tu propio peón se mueve sin la palabra `pawn`.
why-not-your-pawn = No puedes mover el peón de ese jugador.
why-alone = No hay otro peón en tu ciudad.
why-not-here = { $seat } no es otro jugador de tu ciudad.
why-only-city-cards = Los eventos no cambian de mano: solo se pasan cartas de Ciudad.
why-you-lack-city-cards = No tienes cartas de Ciudad.
why-they-lack-city-cards = { $seat } no tiene cartas de Ciudad.
why-declined = { $seat } ya ha dicho que no.
why-ask-for-a-card = Como las manos están ocultas, pide con `{ $verb } { $seat }` y ese jugador dirá la carta.
why-name-the-card = Indica la carta: `{ $verb } CARD { $seat }`.
why-no-such-cube =
    { $city } no tiene ningún cubo { $hue ->
        [named] de { $disease }
       *[other] { $color }
    }.
why-treatment-too-long = Este tratamiento requiere más acciones de las que quedan.
why-incurable =
    En esta partida no hay cura para { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }.
why-cured-already =
    La cura { $hue ->
        [named] de { $disease }
       *[other] del { $color }
    } ya se ha descubierto.
why-all-cured = No queda ninguna enfermedad por curar.
why-cure-cards =
    Requiere exactamente { $count ->
        [one] una carta
       *[other] { $count } cartas
    } de Ciudad de color { $color }.
why-cure-any-cards =
    Requiere exactamente { $count } cartas de Ciudad{ $due ->
        [0] { "." }
        [1] , una de ellas de una ciudad con { $disease }.
       *[other] , { $due } de ellas de ciudades con { $disease }.
    }
why-cure-size =
    Requiere { $count ->
        [one] una carta
       *[other] { $count } cartas
    } de Ciudad del color de la enfermedad.
why-too-many-pieces = Esta partida solo tiene { $most }.
notation-too-long = Una jugada tiene como mucho { $most } caracteres.
notation-empty = No has indicado ninguna jugada.
notation-end-alone = `end` va solo, y equivale a varias jugadas: `pass` y cada `next`.
notation-unknown-move =
    No existe la jugada { $word }{ $hint ->
        [near] ; ¿querías decir { $near }?
        [few] ; elige entre { $choices }.
       *[none] { "." }
    }
notation-not-in-game = En esta partida no hay `{ $verb }`.
notation-usage = Se escribe `{ $usage }`.
notation-twice = { $card } aparece dos veces.
notation-too-many-cards = Ninguna jugada usa más de { $most } cartas.
notation-needs-event = Debe ir seguido de la jugada de otro evento.
notation-not-a-value =
    { $word } no es { $kind ->
        [city] una ciudad de esta partida
        [cards] una carta de Ciudad de esta partida
        [color] un color de esta partida
        [seat] una plaza de esta partida
        [region] una región de esta partida
        [role] un rol de esta partida
        [number] un número válido aquí
       *[card] una carta de esta partida
    }
notation-unknown-word =
    { $hint ->
        [near] { notation-not-a-value }; ¿querías decir { $near }?
        [few] { notation-not-a-value }; elige entre { $choices }.
       *[none] { notation-not-a-value }.
    }

## Advice

advice-doubt-events =
    Una partida de este tamaño tiene { $usual } eventos, pero la posición { $named ->
        [0] no nombra ninguno
       *[other] solo nombra { $named }
    }, así que no pueden salir otros. Ponlos todos en `events`.
advice-doubt-deck =
    El mazo de Juego tiene { $size } cartas, pero { $drawn ->
        [0] antes de la primera Epidemia
        [one] tras una Epidemia
       *[other] tras { $drawn } Epidemias
    } debería tener de { $fewest } a { $most }. { $too_many ->
        [yes] Toda carta que no se nombra se supone en el mazo: pon las gastadas en `player_discard`.
       *[no] Revisa `epidemics_drawn`, las manos y `player_discard`.
    }
advice-doubt-odd-deck = El mazo de Juego tiene { $size } cartas, cifra a la que no se llega desde { $start } con robos completos. Puede que falte una carta en una mano o en `player_discard`.
advice-doubt-cure =
    La cura { $hue ->
        [named] de { $disease }
       *[other] del { $color }
    } está descubierta, pero { $count ->
        [0] no se ha gastado ninguna carta
        [one] solo se ha gastado una carta
       *[other] solo se han gastado { $count } cartas
    } de color { $color }. Pon las cartas de esa cura en `player_discard`.
advice-doubt-discards = Solo en la preparación ya salen { $fewest } cartas de Infección, pero la posición nombra { $seen }. Ponlas en `infection_discard`: la próxima Epidemia las devuelve encima.
advice-doubt-layers = Ya han salido al menos { $fewest } cartas de Infección, pero la posición nombra { $seen }, así que los riesgos salen demasiado parejos. Escribe como una capa las cartas que la última Epidemia devolvió encima, como en `infection_deck: [[city, city, city], rest]`, y las que han salido después en `infection_discard`.
plan-deeds = { $earlier } y luego { $last }
plan-wins = Gana ya: { $deeds }
plan-wait = Esperar a { $player }
plan-stay = No moverse y terminar las acciones
plan-no-event = Seguir sin jugar eventos
plan-go-on = Seguir
plan-move-of-another = { $player }: { $label }
review-no-event = No jugar eventos
intent-over = La partida ha terminado.
intent-random = Haré lo primero que se me ocurra.
intent-first = Primero voy a { $deeds }.
intent-secret = De momento me guardo el plan.
intent-win = Puedo ganar este turno: voy a { $deeds }.
intent-plan = Pienso { $deeds }.
intent-stay = Estoy mejor donde estoy.
deed-of-another = dejar a { $player } { $deed }
    .first = Dejar a { $player } { $deed }
deed-go = ir a { $things }
    .first = Ir a { $things }
deed-go-with = ir a { $things } con { $others }
    .first = Ir a { $things } con { $others }
deed-join = alcanzar a { $others } en { $things }
    .first = Alcanzar a { $others } en { $things }
deed-move-pawns = llevar a { $things } a { $city }
    .first = Llevar a { $things } a { $city }
deed-treat = tratar { $things }
    .first = Tratar { $things }
deed-clear = limpiar { $things }
    .first = Limpiar { $things }
deed-cure =
    { $verb ->
        [research] investigar
       *[cure] curar el
    } { $things } en { $city }
    .first =
        { $verb ->
            [research] Investigar
           *[cure] Curar el
        } { $things } en { $city }
deed-give = dar { $things } a { $player }
    .first = Dar { $things } a { $player }
deed-take = coger { $things } de { $player }
    .first = Coger { $things } de { $player }
deed-discard = descartar { $things }
    .first = Descartar { $things }
deed-top = poner { $things } encima
    .first = Poner { $things } encima
deed-play = jugar { $things }
    .first = Jugar { $things }
deed-play-to-move = jugar { $things } para llevar a { $pawn } a { $to }
    .first = Jugar { $things } para llevar a { $pawn } a { $to }
deed-place-on-city =
    { $piece ->
        [stations] construir un centro en { $things }
        [hospitals] construir un hospital en { $things }
        [quarantined] aislar { $things }
       *[other] poner { $name } en { $things }
    }
    .first =
        { $piece ->
            [stations] Construir un centro en { $things }
            [hospitals] Construir un hospital en { $things }
            [quarantined] Aislar { $things }
           *[other] Poner { $name } en { $things }
        }
deed-place-on-link =
    { $piece ->
        [rails] tender vías hasta { $things }
       *[other] poner { $name } camino de { $things }
    }
    .first =
        { $piece ->
            [rails] Tender vías hasta { $things }
           *[other] Poner { $name } camino de { $things }
        }
deed-place-on-region =
    { $piece ->
        [water] purificar el agua junto a { $things }
       *[other] poner { $name } junto a { $things }
    }
    .first =
        { $piece ->
            [water] Purificar el agua junto a { $things }
           *[other] Poner { $name } junto a { $things }
        }
deed-move =
    { $move ->
        [move-take] pedir una carta a { $player }
        [move-collect] pedir una carta a { $player }
        [move-offer] entregar { $card }
        [move-decline] decir que no
        [move-retrieve-event] recuperar { $card }
        [move-retrieve-city] recuperar { $card }
        [move-swap] cambiar { $card } por { $discarded }
        [move-survey] examinar el mazo de Juego
        [move-sample] tomar una muestra de { $disease }
        [move-release] devolver una muestra de { $disease }
        [move-lift] levantar la cuarentena de { $city }
        [move-region] elegir { $region }
        [move-start] empezar en { $city }
        [move-spread] dejar que el morado pase a { $city }
        [move-patient] enviar al paciente de { $from } a { $to }
        [move-flee] dejar que un paciente huya a { $city }
        [move-resolve] resolver primero { $card }
       *[other] elegir «{ $label }»
    }
    .first = { $label }
a-chance = un { $percent } % de riesgo
cards-for-a-cure =
    { $missing ->
        [0]
            { $needed ->
                [one] la única carta de color { $color } que pide una cura
               *[other] las { $needed } cartas de color { $color } que pide una cura
            }
       *[other] { $held } de las { $needed } cartas de color { $color } que pide una cura
    }
cards-to-spare =
    { $count ->
        [one] Sobra la carta de { $cards }
       *[other] Sobran las cartas de { $cards }
    }
reason-wins = Así se gana la partida antes de robar otra carta.
reason-reveals = La última jugada muestra cartas ocultas: vuelve a preguntar cuando las hayas visto.
reason-survival =
    Hay { a-chance } de perder este turno; este plan { $left ->
        [0] lo evita
       *[other] lo baja al { $left } %
    }.
reason-outbreaks =
    { $count ->
        [one] { $cities } tiene { a-chance } de brote este turno
       *[other] { $cities } tienen { a-chance } de brote cada una este turno
    }; este plan { $left ->
        [0] lo evita
       *[other] lo baja al { $left } %
    }.
reason-cure =
    La { $hue ->
        [named] de { $disease }
       *[other] del { $color }
    } es la { $nth ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
       *[other] última
    } cura, y { $turns ->
        [one] queda { $turns } turno
       *[other] quedan { $turns } turnos
    }.
reason-eradicates =
    Erradica { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }, así que ya no se ponen más cubos suyos.
reason-guards =
    Desde { $city }, { $role-gender ->
        [feminine] la
       *[other] el
    } { $role } protege { $cities }.
reason-supply =
    { $count ->
        [0]
            La reserva { $hue ->
                [named] de { $disease }
               *[other] del { $color }
            } está vacía
        [one]
            A la reserva { $hue ->
                [named] de { $disease }
               *[other] del { $color }
            } le queda un solo cubo
       *[other] En la reserva solo quedan { some-cubes }
    }; así sube a { $after }.
reason-three-cubes = { $city } tiene { some-cubes }, y uno más provoca un brote.
reason-three-cubes-return = { $city } tiene { some-cubes }, y la próxima Epidemia devuelve su carta encima del mazo.
reason-clears-board = Deja el tablero limpio de { $disease }.
reason-removes =
    { $count ->
        [one] Quita del tablero { some-cubes }.
       *[other] Quita { $removed } de los { some-cubes } del tablero.
    }
reason-site =
    { $city } está a { $links ->
        [one] { $links } conexión
       *[other] { $links } conexiones
    } del centro más cercano.
reason-site-by-color =
    Investigar { $hue ->
        [named] { $disease }
       *[other] el { $color }
    } requiere un hospital { $color }.
reason-piece-near-cubes =
    { $piece ->
        [water] El agua evita cubos nuevos en { $cities }.
       *[other] { "" }
    }
reason-pieces =
    { $piece ->
        [rails]
            Añade { $count ->
                [one] { $count } vía
               *[other] { $count } vías
            }, y cualquier viaje en tren cuesta una sola acción.
       *[other] { "" }
    }
reason-ends-in = { $player } termina en { $city }, que tiene 3 cubos.
reason-ends-next-to = { $player } termina junto a { $city }, que tiene 3 cubos.
reason-holds = { $player } tiene { cards-for-a-cure }.
reason-then-holds = { $player } tendrá entonces { cards-for-a-cure }.
reason-keeps = { $player } conserva { cards-for-a-cure }.
reason-can-meet = Si se reúnen en { $city }, { $holder } puede pasar esa carta a { $player }, que tiene { cards-for-a-cure }.
reason-spare-cured =
    { cards-to-spare }: ya hay cura para { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }.
reason-spare-rival = { cards-to-spare }: { $player } tiene más cartas de color { $color }.
reason-spare-single = { cards-to-spare }: es la única de color { $color } que tiene { $player }.
reason-lost = Sin más ayuda, la partida se pierde este turno.
reason-may-lose = Deja { a-chance } de perder este turno.
reason-may-break-out = Deja { $city } con { a-chance } de brote.
reason-no-danger = Ninguna ciudad corre peligro de brote este turno.
reason-worst-risk = Lo peor este turno es { a-chance } de brote en { $city }.

## Iberia

move-start = Empezar
    .label = Empezar en { $city }
    .told = { $seat } empieza en { $city }.
    .needs = Empiezas en una ciudad cuya carta tengas.
move-carriage = Carruaje
    .label = Ir en carruaje a { $city }
    .told = { $seat } va en carruaje a { $city }.
    .needs = Un carruaje recorre una conexión.
move-train = Tren
    .label =
        { $has_passenger ->
            [yes] Ir en tren a { $city } con { $passenger }
           *[no] Ir en tren a { $city }
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } va en tren a { $city } con { $passenger }.
           *[no] { $seat } va en tren a { $city }.
        }
    .needs = El tren necesita vías ininterrumpidas desde tu ciudad.
move-ship = Barco
    .label = Navegar a { $city } con { $card }
    .told = { $seat } navega a { $city } con { $card }.
    .needs = El pasaje es una carta de Ciudad del color del destino.
move-free-ship = Barco
    .label =
        { $has_passenger ->
            [yes] Navegar a { $city } con { $passenger }
           *[no] Navegar a { $city }
        }
    .told =
        { $has_passenger ->
            [yes] { $seat } navega a { $city } con { $passenger }.
           *[no] { $seat } navega a { $city }.
        }
    .needs = Un barco va de un puerto a otro.
why-fare = El pasaje es una carta de Ciudad de color { $color } de tu mano.
why-no-passenger = No puedes llevar pasajeros.
why-passenger-here = Un pasajero es otro peón de tu ciudad.
option-no-ships = Sin barcos
    .text = No hay barcos, y por tanto tampoco Marinero.
setup-no-sailor = Con «Sin barcos» no hay Marinero.
piece-rails = Vía
move-rail = Tender vía
    .label = Tender una vía hasta { $city }
    .told = { $seat } tiende una vía hasta { $city }.
    .needs = Todas las conexiones continuas de tu ciudad tienen ya su vía.
move-lay = Tender vía
    .label = Tender una vía de { $from } a { $to }
    .told = { $seat } tiende una vía de { $from } a { $to }.
why-no-solid-link = Ninguna conexión continua une { $here } con { $there }.
why-railroad-there = Ya hay una vía que une { $here } con { $there }.
why-no-railroad-left = No quedan vías en la reserva.
piece-hospitals = Hospital
move-hospital = Hospital
    .label = Construir un hospital
    .told = { $seat } construye un hospital.
    .needs = Construir requiere la carta de tu ciudad.
why-has-hospital = Tu ciudad ya tiene su hospital.
move-research = Investigar
    .label =
        Investigar { $hue ->
            [named] { $disease }
           *[other] el { $color }
        }
    .told =
        { $seat } investiga { $hue ->
            [named] { $disease }
           *[other] el { $color }
        }.
    .needs = Tienes que estar en el hospital de esa enfermedad.
piece-water = Ficha de purificación
move-purify = Purificar
    .label =
        { $has_extra ->
            [yes] Purificar { $region } con { $card }, con una ficha extra
           *[no] Purificar { $region } con { $card }
        }
    .told =
        { $has_extra ->
            [yes] { $seat } purifica { $region } con { $card } y añade una ficha extra.
           *[no] { $seat } purifica { $region } con { $card }.
        }
    .needs = Purificar requiere una carta de Ciudad del color de una ciudad de la región, o de una enfermedad investigada.
move-region = Elegir región
    .label = Elegir { $region }
    .told = { $seat } elige { $region }.
prompt-spend-water = Elige la región cuya ficha protege { $city }
log-water-stops = El agua limpia evita que { $city } reciba { some-cubes }.
why-no-token-left = No quedan fichas de purificación en la reserva.
why-region-far = Esa región no linda con tu ciudad.
why-no-extra-token = La ficha extra requiere al Agrónomo y tres fichas en la reserva.
role-agronomist = Agrónomo
    .text = Con una acción, pone sin carta una ficha de purificación en una región adyacente. Al purificar puede poner una tercera ficha.
move-water = Poner ficha
    .label = Poner una ficha de purificación en { $region }
    .told = { $seat } pone una ficha de purificación en { $region }.
    .needs = La región debe lindar con tu ciudad.
role-nurse = Enfermera
    .gender = feminine
    .text = Su ficha está en una región junto a ella y la acompaña al moverse. No se ponen cubos en las ciudades de esa región.
piece-prevention = Ficha de prevención
prompt-prevention = Coloca la ficha de prevención de la Enfermera
why-prevention-far = La región { $region } no linda con la ciudad de la Enfermera.
role-politician = Política
    .gender = feminine
    .text = Da la carta de su ciudad a un jugador, esté donde esté. Con una acción, cambia una carta de Ciudad por otra de los descartes, si una de las dos es la de su ciudad.
move-swap = Cambiar
    .label = Cambiar { $card } por { $discarded }
    .told = { $seat } cambia { $card } por { $discarded }.
    .needs = El cambio requiere una carta de Ciudad de tu mano y otra de los descartes, y una debe ser la de tu ciudad.
role-railwayman = Ferroviario
    .text = Una vez por turno, tiende dos vías seguidas con una acción. Lleva a un pasajero en el tren.
move-double-rail = Tender vía
    .label =
        { $has_then ->
            [yes] Tender una vía hasta { $city } y otra hasta { $then }
           *[no] Tender una vía hasta { $city }
        }
    .told =
        { $has_then ->
            [yes] { $seat } tiende una vía hasta { $city } y otra hasta { $then }.
           *[no] { $seat } tiende una vía hasta { $city }.
        }
    .needs = Todas las conexiones continuas de tu ciudad tienen ya su vía.
why-double-rail = Se pueden tender dos vías distintas a la vez una vez por turno, si quedan dos.
role-royal-academy-scientist = Científico de la Real Academia
    .text = Purifica con una carta de Ciudad de cualquier color. Con una acción, reordena las tres primeras cartas de Juego.
move-survey = Examinar
    .label = Examinar el mazo de Juego
    .told = { $seat } examina el mazo de Juego.
    .needs = El mazo de Juego está vacío.
prompt-survey = Elige la siguiente carta de Juego desde arriba
role-rural-doctor = Médico rural
    .text = Después de tratar, quita otro cubo de cualquier ciudad de una región adyacente.
prompt-house-call = Quita otro cubo cercano
role-sailor = Marinero
    .text = Navega sin carta y puede llevar a un pasajero.
card-one-more-day = Un día más
    .text = El jugador en turno gana dos acciones. Juégala durante las acciones o justo después.
card-travel-day-and-night = Viajar día y noche
    .text = Lleva el peón que quieras a la ciudad que quieras.
    .use = Viajar día y noche: { $pawn } a { $city }
    .needs = No se puede mover ningún peón.
card-overseas-migration = Emigración a ultramar
    .text = Quita hasta dos cubos de donde quieras.
    .needs = No hay cubos en el tablero.
card-good-season = Buena temporada
    .text = El próximo paso de Infectar que no haya empezado revela una sola carta, la del fondo.
card-government-mobilization = Movilización del Gobierno
    .text = Por orden, cada jugador puede moverse gratis una vez en carruaje, tren o barco.
prompt-mobilize = Muévete gratis una vez, o quédate
move-stay = Quedarse
    .label = Quedarse
    .told = { $seat } se queda.
card-hospital-founding = Fundación de un hospital
    .text = Construye o traslada un hospital a cualquier ciudad de su color.
    .use = Fundación de un hospital en { $city }
    .needs = Esa ciudad ya tiene su hospital.
card-new-rails = Nuevas vías
    .text = Tiende hasta dos vías donde quieras.
    .needs = No quedan vías.
prompt-new-rails = Tiende una vía en cualquier conexión continua
card-ring-railroads = Vías de circunvalación
    .text = Tiende hasta tres vías, cada una entre dos puertos.
    .needs = No se puede tender ninguna vía entre dos puertos.
prompt-ring-railroads = Tiende una vía entre dos puertos
card-purify-water = Purificar el agua
    .text = Pon hasta dos fichas de purificación donde quieras.
    .needs = No quedan fichas de purificación.
prompt-purify-water = Pon una ficha en cualquier región
card-science-triumph = Triunfo de la ciencia
    .text = Quita un cubo de cada ciudad de una región.
    .use = Triunfo de la ciencia en { $region }
    .needs = Requiere una región con algún cubo.
prompt-science-triumph = Quita un cubo de una ciudad de la región
card-ships-arrive = Llegan los barcos
    .text = Lleva cuantos peones quieras a un mismo puerto.
    .use = Llegan los barcos a { $city }
    .needs = Requiere un puerto en el que falte algún peón.
prompt-ships-arrive = Trae un peón a { $city }
move-bring = Traer
    .label = Traer a { $pawn } al puerto
    .told = { $seat } trae a { $pawn } al puerto.
card-mail-correspondence = Correspondencia
    .text = Dos jugadores, estén donde estén, intercambian una carta.
    .use =
        { $has_card ->
            [yes] Correspondencia entre { $player } ({ $card }) y { $other } ({ $reply })
           *[no] Correspondencia entre { $player } y { $other }
        }
    .needs = Requiere dos jugadores y otra carta de cada mano.
prompt-mail = Elige qué carta enviar a { $receiver }
why-name-two-seats = Como las manos están ocultas, indica solo las dos plazas y cada cual elegirá su carta.
card-second-chance = Segunda oportunidad
    .text = Coge la carta de tu ciudad de los descartes de Juego.
    .needs = La carta de tu ciudad no está en los descartes de Juego.
card-telegraph-message = Telegrama
    .text = Un jugador envía hasta dos cartas de Ciudad a otro, esté donde esté.
    .use = Telegrama de { $sender } a { $receiver }
    .needs = Requiere un remitente con una carta de Ciudad y otro jugador.
prompt-telegraph = Envía una carta de Ciudad a { $receiver }
move-send = Enviar
    .label = Enviar { $card }
card-when-the-plans-were-good = Cuando los planes eran buenos
    .text = Juega otra vez un evento que esté en los descartes de Juego.
    .use = Cuando los planes eran buenos como { $event }
    .needs = Ahora no se puede jugar ningún evento de los descartes de Juego.
why-not-discarded = { $card } no está en los descartes de Juego.
option-malaria = Malaria
    .text = El primer cubo negro de una ciudad trae otro.
option-typhus = Tifus
    .text = Tratar el rojo cuesta dos acciones donde haya dos o más cubos.
option-cholera = Cólera
    .text = Un brote azul llega también a las ciudades vacías a dos conexiones.
option-yellow-fever = Fiebre amarilla
    .text = El amarillo de un puerto pasa a los puertos conectados.
option-influx-of-patients = Afluencia de pacientes
    .text = Cada turno, los cubos viajan hacia los hospitales, y el cuarto desborda uno.
stage-patients = Los pacientes viajan a los hospitales
    .next = Mover pacientes
move-patient = Mover paciente
    .label = Enviar al paciente de { $from } a { $to }
    .told = { $seat } envía al paciente de { $from } a { $to }.
prompt-patient =
    Elige el camino del paciente { $hue ->
        [named] de { $disease }
       *[other] { $color }
    }
log-patient-travels =
    Un cubo { $hue ->
        [named] de { $disease }
       *[other] { $color }
    } viaja de { $from } a { $to }.
move-flee = Huir
    .label = Dejar que un paciente huya a { $city }
    .told = { $seat } deja que un paciente huya a { $city }.
prompt-overrun = Elige adónde huye un paciente desde { $city }
log-overrun = ¡El hospital de { $city } se desborda! El marcador pasa a { $count }.

## The rules in short

reference-number =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
       *[other] { $count }
    }
reference-goal = El objetivo
    .lead = Todos formáis un solo equipo.
reference-win =
    En cuanto hayáis { $verb ->
        [research] investigado
       *[cure] curado
    } estas enfermedades: { $diseases }. Pueden quedar cubos de cualquier color en el mapa.
    .term = Ganáis
reference-win-clear =
    { $curable ->
        [yes] Cuando hayáis curado estas enfermedades: { $diseases }; y el { $left } también tenga cura o esté fuera del mapa. Hasta entonces la partida sigue, aunque tengáis las demás curas.
       *[no] Cuando hayáis curado estas enfermedades: { $diseases }; y no quede ningún cubo { $left } en el mapa. Mientras quede uno la partida sigue, aunque tengáis todas las curas.
    }
    .term = Ganáis
reference-incurable =
    { $count ->
        [one] No hay cura para el { $named }, así que nunca se erradica.
       *[other] No hay cura para { $named }, así que nunca se erradican.
    } Esos cubos solo se quitan tratándolos.
    .term = Sin cura
reference-outbreak-limit =
    { $outbreaks ->
        [one] Perdéis con el primer brote.
       *[other] Perdéis al llegar a { $outbreaks } brotes.
    }
    .term = Brotes
reference-supply = También si hace falta un cubo de un color cuya reserva de { $cubes } se ha agotado.
    .term = Cubos
reference-time =
    { $draws ->
        [one] También si hay que robar y no quedan cartas de Juego.
       *[other] También si hay que robar y quedan menos de { $draws_word } cartas de Juego.
    }
    .term = Tiempo
reference-turn = Un turno
reference-step = { $step }. { $name }
reference-stage-setup = Antes del primer turno, cada jugador elige una ciudad de su mano para empezar en ella.
    .term = Salida
reference-stage-actions =
    { $actions ->
        [one] Gasta una acción.
       *[other] Gasta hasta { $actions } acciones, combinadas como quieras.
    }
    .term = Actuar
reference-stage-patients = Cada hospital atrae un paso el cubo más cercano de su color. Un cuarto cubo desborda el hospital: los cuatro huyen a las ciudades vecinas, y cuenta como un brote.
    .term = Pacientes
reference-stage-draw =
    { $draws ->
        [one] Robas una carta de Juego.
       *[other] Robas { $draws_word } cartas de Juego.
    } Quien supere el límite de mano, que es { $hand_limit }, { $whole_hand ->
        [yes] conserva solo las cartas recién obtenidas.
       *[no] descarta o juega eventos hasta cumplirlo.
    }
    .term = Robar
reference-stage-infect = Se revelan tantas cartas de Infección como marque la tasa. Cada ciudad que sale recibe un cubo.
    .term = Infectar
reference-events =
    No cuestan acciones y se pueden jugar en el turno de cualquiera, entre dos pasos{ $inside_epidemics ->
        [yes] { " " }cualesquiera.
       *[no] { " " }que no sean los de una Epidemia.
    }
    .term = Eventos
reference-actions = Acciones
reference-move-drive = Recorre una conexión.
reference-move-direct = Gasta una carta para aterrizar en su ciudad.
reference-move-charter = Gasta la carta de la ciudad en la que estás para aterrizar donde quieras.
reference-move-shuttle = Salta entre dos centros, sin carta.
reference-move-build =
    Gasta la carta de la ciudad en la que estás para poner allí un centro. { $stations ->
        [one] Solo hay uno, así que se traslada.
       *[other] Hay { $stations_word }; después, se traslada uno.
    }
reference-move-treat =
    { $verb ->
       *[cure] Quita un cubo de tu ciudad, o todos los de ese color si ya tiene cura.
        [research] Quita un cubo de tu ciudad. Investigar no lo acelera, y nada se erradica.
    }
reference-move-give = Cuando dos peones coinciden, da al otro jugador la carta de esa misma ciudad.
reference-move-take = Cuando dos peones coinciden, coge del otro jugador la carta de esa misma ciudad.
reference-move-cure =
    En un centro, entrega { $cure_cards ->
        [one] una carta del color de la enfermedad.
       *[other] { $cure_cards } cartas de un color.
    }{ $eradication ->
        [yes] { " " }Una enfermedad curada que se queda sin cubos está erradicada y no vuelve.
       *[no] { "" }
    }
reference-move-carriage = Recorre una conexión, continua o discontinua.
reference-move-train = Viaja hasta donde lleguen las vías.
reference-move-ship = Ve de puerto a puerto gastando una carta del color del puerto de llegada.
reference-move-rail = Tiende una vía en una conexión continua que salga de tu ciudad.
reference-move-hospital = Gasta la carta de la ciudad en la que estás para poner allí el único hospital de ese color.
reference-move-research =
    En el hospital de una enfermedad, entrega { $cure_cards ->
        [one] una carta
       *[other] { $cure_cards } cartas
    } de su color.
reference-move-purify = Pon dos fichas de agua en una región que toques, gastando una carta del color de una de sus ciudades o de una enfermedad investigada. Cada ficha absorbe un cubo destinado a una ciudad de esa región.
reference-spread = Cómo se propaga la enfermedad
reference-outbreak = En una ciudad caben tres cubos de un color. En vez de un cuarto, todas sus vecinas reciben uno, lo que puede provocar más brotes. Ninguna ciudad tiene dos brotes por una misma carta.
    .term = Brote
reference-epidemic = La tasa avanza una casilla y la ciudad del fondo del mazo de Infección recibe tres cubos.
    .term = Epidemia
reference-intensify = Tras una Epidemia, los descartes de Infección se barajan y vuelven encima. Las ciudades ya afectadas están a punto de repetir.
    .term = Intensificar
reference-particulars = Reglas especiales
reference-spare =
    Una enfermedad más, morada, con { $spare_cubes ->
        [one] un cubo
       *[other] { $spare_cubes } cubos
    } y sin ciudades propias.{ $seeded ->
        [yes] { " " }Las cartas de Mutación la siembran desde el fondo del mazo de Infección, y si sale la carta de una ciudad con morado, recibe morado además de su color.
       *[no] { "" }
    }
    .term = Morado
reference-spare-cure =
    Cúralo con { $cure_cards ->
        [one] la carta de una ciudad con morado
       *[other] { $cure_cards } cartas de Ciudad cualesquiera, una de ellas de una ciudad con morado
    }; o descubre las demás curas y limpia el mapa de morado.
    .term = Vencer al morado
reference-piece-strain = Con la primera Epidemia, la enfermedad más extendida se vuelve virulenta. Desde entonces cada Epidemia le da un nuevo giro, y algunos duran toda la partida.
reference-team =
    El equipo necesita { $role-gender ->
        [feminine] a la
       *[other] al
    } { $role }.
    .term = El equipo
reference-challenges = Desafíos
    .lead = Cada uno se elige al preparar la partida.

## The page

app-name = Four Cures
app-cannot-start = Four Cures no puede arrancar
app-no-such-page = Esta página no existe
    .advice = Revisa la dirección o vuelve a pedir el enlace.
app-not-loaded = Esta página no se ha cargado
    .advice = Se ha cortado la conexión o se ha actualizado el servidor. Recarga para reintentarlo.
app-server-unreachable = No se puede conectar con el servidor. ¿Sigue en marcha?
app-server-status = El servidor ha respondido { $status }.
language-name = Español
language-switch = Idioma
language-origin = El español, el alemán y el francés los ha traducido un modelo de IA.
connection-no-table = Esta mesa no existe.
connection-dropped = Se ha cortado la conexión, así que puede que eso no haya llegado.
connection-overtaken = La partida avanzó mientras no tenías conexión, así que tu jugada no se ha hecho. Echa otro vistazo.
number-tenths = { $sign }{ NUMBER($number, minimumFractionDigits: 1) }
number-percent = { $percent } %
series-item = { $item }
series-comma = { $before }, { $item }
series-and = { $before } y { $item }
series-or = { $before } o { $item }
series-sentences = { $before } { $item }
ui-product = Four Cures
ui-window-title = { $title } · Four Cures
ui-home = Four Cures: inicio
ui-go-home = Ir al inicio
ui-close = Cerrar
ui-hidden-card = Una carta oculta
ui-die = Un dado con un { $value }

## The start page and set-up

start-pitch = Cuatro enfermedades andan sueltas, y tu equipo gana o pierde unido. Juega a solas, con amigos o junto a un bot.
start-play = Jugar ya
start-friends = Jugar con amigos
start-set-up = Preparar partida
start-learn = Aprender jugando
start-open = Abrir partida o posición
start-link = Abrir un enlace
    .field = Pega una invitación o un enlace personal
    .open = Abrir
    .unknown = Eso no es un enlace a una mesa.
start-rules = Reglas
start-advice = Consejos para el juego físico
start-trademark = Un proyecto no oficial de aficionados. Pandemic es una marca de su propietario, que no participa en él.
start-notice-read = Quitar este aviso
start-file-too-large = { $name } supera 1 MB, así que no es una partida guardada ni una posición.
start-file-empty = { $name } está vacío.
start-waiting = Te esperan
start-resume = Continuar
start-finished = Terminadas
start-game-packs = { $rules } con { $packs }
start-game = { $rules } · { $difficulty }
    .damaged = Una partida dañada
start-standing =
    .won = Ganada
    .lost = Perdida
    .your-turn = Te toca
    .seat-lost = Han cedido tu plaza
    .open-seat = Hay plaza libre
start-teammate = { $name }, { $role }
start-played = { $date }, { $time }
start-progress =
    { $when } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } · { $cures ->
        [one] { $cures } cura
       *[other] { $cures } curas
    } · { $outbreaks ->
        [one] { $outbreaks } brote
       *[other] { $outbreaks } brotes
    }
    .damaged = { $when } · No se puede abrir
start-remove = Quitar
    .named = Quitar { $name }
    .question = ¿Quitar esta partida?
    .text = Renuncias a tus plazas. Si no juega nadie más, la partida se borra para siempre.
    .damaged = Sale de tu lista. Lo que queda de ella sigue en la base de datos del servidor.
    .confirm = Quitarla
setup-title = Preparar partida
    .tab = Nueva partida · Four Cures
setup-back = Volver al inicio
setup-ruleset = Reglamento
setup-players = Jugadores
setup-difficulty = Dificultad
    .epidemics =
        Dificultad: { $count ->
            [one] { $count } Epidemia
           *[other] { $count } Epidemias
        }
setup-start = Empezar la partida
setup-deal = Un reparto compartido
    .text = { $rules }, { $difficulty }: las mismas cartas y en el mismo orden que en la partida original.
    .number = { $value } en vez de { $usual }.
setup-seat-name = Nombre del jugador { $number }
    .placeholder =
        { $player ->
            [you] Jugador { $number }
            [open] Jugador { $number }
           *[bot] Bot { $number }
        }
setup-seat-player = Quién ocupa la plaza { $number }
    .you = En esta pantalla
    .open = Amigo invitado
    .strong = Bot fuerte
    .quick = Bot rápido
    .random = Bot aleatorio
setup-seat-role = Rol del jugador { $number }
    .random = Rol al azar
setup-challenges = Desafíos y variantes
setup-house-rules = Reglas caseras
    .on =
        { $count ->
            [one] { $count } activa
           *[other] { $count } activas
        }
setup-preset = Ajuste «{ $name }»
setup-numbers = Números, semilla y deshacer
    .changed =
        { $count ->
            [one] { $count } cambio
           *[other] { $count } cambios
        }
setup-epidemics = Epidemias
setup-seed = Semilla
    .placeholder = Al azar
setup-deep-undo = Deshacer tras ver cartas
    .text = Si se usa, consta en el resultado.
setup-out-of-range = «{ $name }» debe ser un número entero de { $min } a { $max }.
setup-seed-not-digits = «Semilla» solo admite cifras. Déjala vacía para repartir al azar.
setup-seed-too-large = «Semilla» es demasiado grande. Vale cualquier número de hasta 19 cifras.
setup-packs = Paquetes
setup-pack-needs = Se juega con { $rules }.
setup-pack-file = Añadir un paquete
    .about = O suelta aquí el archivo. Tus amigos lo reciben con la invitación.
    .reading = Leyendo el archivo…
setup-pack-forget = Quitar { $name }
setup-pack-problems =
    { $name } tiene { $count ->
        [one] un problema
       *[other] { $count } problemas
    }
    .line = Línea { $line }
    .dismiss = Cerrar los problemas
setup-dials = Los números del paquete
rules-part = Parte
rules-ruleset = Reglamento
rules-basics = Básico
rules-roles = Roles
rules-cards = Cartas
rules-options = Opciones
rules-keys = Teclas
rules-at-this-table = En esta mesa
rules-all-options = Desafíos y reglas caseras
rules-keyboard = El teclado
rules-events = Eventos
rules-threats = Amenazas
rules-in-play = En esta partida

## The table

table-opening = Poniendo la mesa…
table-cannot-open = No se puede abrir esta mesa
table-reconnecting = Reconectando…
table-not-now = Ahora no se puede.
table-quote = «{ $text }»
table-dock = Tu jugada
table-prompt =
    .actions = Elige ciudad iluminada, acción o carta
    .route = ¿Cómo llegar a { $city }?
    .pause = Antes, opción de evento para { $names }. Después: { $next }
    .waiting = Esperando a { $names }
    .bots-paused = Los bots están en pausa
    .hand-over = Pasa la pantalla a { $name }
table-actions-left =
    { $count ->
        [one] Queda 1 acción
       *[other] Quedan { $count } acciones
    }
table-back = Atrás
table-skip = Saltar
table-see-result = Ver el resultado
table-step = Un paso
    .title = Dar un paso y volver a parar
table-run-on = Seguir
    .title = Jugar el resto de este turno
table-i-am = Soy { $name }
table-pause-bots = Pausar bots
table-resume-bots = Reanudar bots
table-actions = Acciones
table-travel = Viajar
    .title = Viajar: elige cómo
table-events = Eventos
    .title = Jugar un evento
table-owned-control = { $control }, para { $name }
table-pawn = El peón que se mueve
    .move = Mover el peón { $number }, de { $name }
    .hint = Mover este peón
table-hand = Mano de { $name }
table-turning =
    .draw = Roba
    .flip = Infecta
    .dice = Tira
table-card = { $name }: { $text }
table-card-off = { $name }: { $text } { $why }
table-card-unused = Ahora ninguna acción puede usar la carta { $name }.
table-in-city = En { $city }
table-barred = No se puede llegar a { $city }. { $why }
table-out-of-reach = No se puede llegar a { $city } este turno.
table-route-actions =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
table-route-spends =
    { $spent ->
        [0] Sin gastar cartas
       *[other] Gastar { $cards }
    }
table-route-cost =
    { $actions ->
        [one] { $actions } acción
       *[other] { $actions } acciones
    }, { $spent ->
        [0] sin carta
       *[other] gasta { $cards }
    }
table-ask =
    { $kind ->
        [city]
            { $name ->
                [from] Elige la ciudad de origen
                [to] Elige adónde ir
                [then] Elige hasta dónde seguir, o para ahí
               *[any] Elige una ciudad en el mapa
            }
        [seat]
            { $name ->
                [pawn] Elige un peón
                [passenger] ¿Llevas a alguien?
                [sender] Elige quién da
                [receiver] Elige quién recibe
                [other] Elige al otro jugador
               *[any] Elige un jugador
            }
        [card]
            { $name ->
                [discarded] Elige una carta de los descartes
               *[any] Elige una carta
            }
        [region] Elige una región en el mapa
        [link] Elige una conexión en el mapa
        [cards] Marca las cartas que usarás
        [color] Elige una enfermedad
        [number] Elige un número
        [role] Elige un rol
        [event] Elige un evento
        [verb] Elige una jugada
       *[any] Elige una opción
    }
table-answered = Hasta ahora: { $answers }
table-ask-first-side = Elige a uno de los dos jugadores
table-ask-side-card = Elige la carta que da { $name }
table-ask-confirm = ¿Adelante?
table-ask-rescue = ¿Jugarla o descartarla?
table-play-event = Jugar { $card }
table-marked =
    { $count ->
        [one] { $count } marcada
       *[other] { $count } marcadas
    }
    .use =
        Usar { $count ->
            [one] { $count } carta
           *[other] { $count } cartas
        }
table-list = O elige de una lista
    .placeholder = O elige de una lista…
    .choose = Elegir
table-banner =
    .epidemic = Epidemia
    .intensify = Intensificación
    .outbreak = Brote
    .overrun = Desbordado
    .cure = Descubrimiento
    .eradicated = Erradicada
    .strain = Cepa virulenta
table-recap =
    .draw = Robadas
    .flip = Infectadas
    .dice = Tirada: { $dice }
table-lasting = Efectos duraderos
    .count =
        { $count ->
            [one] { $count } efecto duradero
           *[other] { $count } efectos duraderos
        }
table-epidemic-odds = Epidemia al robar: { $chance }
    .title = Ver las capas del mazo de Infección
table-foreseen =
    .infection-cards = Próximas de Infección: { $cards }
    .player-cards = Próximas de Juego: { $cards }
table-tools = Herramientas
table-undo = Deshacer
    .title = Deshacer (U)
table-hint = Pista
    .title = Los mejores planes para este turno (H)
    .not-now = Las pistas son para cuando la partida te espera a ti.
    .heading = Planes para este turno
    .close = Cerrar la pista
    .clear = Quitar el plan del mapa
    .thinking = Dándole vueltas…
    .nothing = Ahora no hay nada que decidir.
    .outdated = De antes de la última jugada.
    .again = Pedir otra
table-odds = Riesgo
    .title = El riesgo de cada ciudad (O)
table-rules = Reglas
    .title = Reglas (?)
table-menu = Menú
    .heading = Esta mesa
    .seats = Plazas y enlaces
    .save = Descargar la partida
    .no-save = La partida guardada muestra las cartas ocultas, así que con más gente en la mesa se descarga al terminar.
    .replay = Repetición
    .home = Inicio
    .animation = Animación
    .wait = Parar si puedo jugar un evento
    .pace = Ritmo de los bots
    .deep-undo = Permitir deshacer tras ver cartas (consta en el resultado)
    .consent = Preguntar antes de mover el peón o las cartas de otra persona
table-speed =
    .off = No
    .slow = Lento
    .normal = Normal
    .fast = Rápido
    .instant = Al instante
table-rewind = ¿Deshacer lo ya visto?
    .warning = Has visto cartas o dados desde esa jugada. El resultado dirá que esta partida se rebobinó.
    .confirm = Deshacer igualmente
table-team = Equipo
table-teammate =
    .bot = Bot
    .away = Ausente
    .cards = { $count } de un máximo de { $limit } cartas
    .hidden =
        { $count ->
            [one] { $count } carta oculta
           *[other] { $count } cartas ocultas
        }
    .look = Ver
    .hide = Ocultar
table-log = Registro
    .earlier = Jugado con reglas anteriores: { $moves }.
    .set-up = La preparación
    .position = La partida empieza desde una posición.
table-chat = Chat
    .unread = Mensajes nuevos
table-player-cards = Cartas de Juego
    .deck =
        El mazo tiene { $cards ->
            [one] { $cards } carta
           *[other] { $cards } cartas
        }: da para { $turns ->
            [one] { $turns } turno
           *[other] { $turns } turnos
        } más.
    .epidemics = Epidemias robadas: { $drawn } de { $count }.
table-infection-cards = Cartas de Infección
    .rate = Cada turno infecta { $rate }. Con las Epidemias, la tasa sigue la serie { $track }.
    .deck =
        El mazo tiene { $cards ->
            [one] { $cards } carta
           *[other] { $cards } cartas
        }.
table-pile =
    .order = El mazo, desde arriba
    .cards =
        { $count ->
            [one] { $count } carta
           *[other] { $count } cartas
        }
    .epidemics =
        { $count ->
            [0] sin peligro
            [one] 1 Epidemia
           *[other] { $count } Epidemias
        }
    .top = Se sabe que están encima
    .discard = Descartes, del último al primero ({ $count })
    .removed = Fuera de la partida
    .unseen = Aún sin ver
    .empty = Vacío
table-layer =
    .only =
        { $count ->
            [one] En el mazo
           *[other] En el mazo: estas { $count }, en cualquier orden
        }
    .top =
        { $count ->
            [one] Encima del mazo
           *[other] Encima del mazo: estas { $count }, en cualquier orden
        }
    .lower =
        { $count ->
            [one] Después
           *[other] Después: estas { $count }, en cualquier orden
        }
table-end = El resultado
    .title =
        { $result ->
            [won] Victoria
            [lost-outbreaks] Derrota por brotes
            [lost-cubes] Derrota por contagio
            [lost-cards] Se acabó el tiempo
            [lost-by-rule] Derrota
           *[other] Fin de la partida
        }
    .seed = Semilla { $seed }
    .disease =
        { $disease }: { $cured ->
            [yes] con cura
           *[no] sin cura
        }
    .turns = Turnos
    .outbreaks = Brotes
    .epidemics = Epidemias
    .cards = En el mazo
    .new = Nueva partida
    .review = ¿Qué la decidió?
    .retry = Repetir reparto
    .save = Guardar
table-key-tab = Llegar a cualquier control y pulsarlo
    .keys = Tab, Intro
table-key-map = Ir al mapa, donde las flechas o una inicial cambian de ciudad
    .keys = M
table-key-digits = Pulsar esa acción, contando desde la izquierda
    .keys = 1 a 9
table-key-space = Robar, continuar o saltar una animación
    .keys = Espacio
table-key-escape = Volver un paso o saltar una animación
    .keys = Esc
table-key-undo = Deshacer
    .keys = U o Ctrl+Z
table-key-hint = Pista
    .keys = H
table-key-odds = Riesgo
    .keys = O
table-key-rules = Reglas
    .keys = ?
table-key-ping = Señalar a los demás la ciudad bajo el puntero o el foco
    .keys = !
trackers-name = Marcadores
trackers-home = Inicio
trackers-disease =
    { $disease }: enfermedad { $progress ->
        [eradicated] erradicada
        [incurable] incurable
        [found]
            { $verb ->
                [research] investigada
               *[cure] curada
            }
       *[open]
            { $verb ->
                [research] sin investigar
               *[cure] sin curar
            }
    }; { $cubes ->
        [one] queda 1 cubo
       *[other] quedan { $cubes } cubos
    } en la reserva.
    .marked = { $disease } ({ $pieces })
    .found =
        { $progress ->
            [eradicated] Erradicada
           *[found]
                { $verb ->
                    [research] Investigada
                   *[cure] Curada
                }
        }
trackers-difficulty =
    { $count ->
        [one] { $count } Epidemia
       *[other] { $count } Epidemias
    }
trackers-outbreaks = Brotes
trackers-rate = Infección
trackers-turns-left = Turnos
trackers-epidemics = { $drawn }/{ $total } Epidemias
trackers-discarded =
    { $count ->
        [one] { $count } descarte
       *[other] { $count } descartes
    }
trackers-last-discard = Último descarte: { $card }
trackers-team = Equipo
trackers-mark = { $piece }: { $disease }
trackers-track = { $name }: { $count }
    .limited = { $name }: { $count } de { $most }
trackers-supply =
    { $name }: { $count ->
        [one] queda
       *[other] quedan
    } { $count }
plans-list = Planes
plans-reasons = Motivos
plans-chance-caption = de ganar
plans-city = Parte del plan

## The map

map-name = Mapa: { $board }
map-keys = Flechas o una inicial: otro lugar · Intro: elegir · Esc: salir · + − 0: zoom · Mayús y flechas: desplazar
map-show-all = Ver todo el mapa
    .title = Ver todo el mapa (0)
map-zoom-out = Alejar
    .title = Alejar (−)
map-zoom-in = Acercar
    .title = Acercar (+)
map-color =
    { $color ->
        [blue] azul
        [yellow] amarillo
        [black] negro
        [red] rojo
        [green] verde
        [orange] naranja
       *[purple] morado
    }
map-cubes =
    { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    } de { $disease }
map-pieces =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
map-piece-of-color = { $name } de { $disease }
map-port = Puerto
map-player = Jugador { $number }
map-pawn = Peón de { $player }
map-pawn-in = En { $city }
map-pawn-here = { $player } está aquí
map-region = Región de { $cities }
map-link = Conexión de { $a } a { $b }
map-can-be-picked = Se puede elegir
map-infection-chance = { $chance } de riesgo de infección
map-outbreak-chance = { $chance } de riesgo de brote
map-outbreak = Brote
map-overrun = Desbordado
map-stopped = Evitado
map-pacific = Océano Pacífico
map-atlantic = Océano Atlántico
map-indian = Océano Índico
map-iberia-atlantic = Océano Atlántico
map-iberia-mediterranean = Mar Mediterráneo
map-iberia-france = Francia
map-iberia-title = Península Ibérica
map-north = N

## The guided game

guide-card = Guía
    .progress = Lecciones hechas
    .next = Siguiente
    .previous = Releer la página anterior
    .hide = Ocultar la guía
    .return = Volver a la lección
guide-strayed = La guía pensaba en otra jugada. Sigue a tu aire, con ayuda de Pista, o deja que deshaga tus jugadas.
    .title = A tu manera
guide-goal = Tomas el mando de un equipo de dos a medio camino: el amarillo y el negro ya tienen cura. Descubre la azul y la roja, y ganas.
    .title = Cura las cuatro enfermedades
guide-actions = Empieza el Médico, el peón 1. Moverse por una línea cuesta una acción. Los cubos son enfermedad, y Chicago tiene tres.
    .title = Cuatro acciones por turno
    .task = Elige Chicago en el mapa.
guide-treat = Tratar quita un cubo de tu ciudad. Cada rol tiene un poder, y el del Médico es quitarlos todos.
    .title = Trata a los enfermos
    .task = Pulsa Tratar.
guide-cards = Una cura pide cinco cartas de un color. A la Científica le bastan cuatro, y tiene tres azules. El Médico tiene la cuarta.
    .title = Las curas piden cartas
    .task = Vuelve a Atlanta.
guide-share = Dos jugadores en una misma ciudad pueden pasarse la carta de esa ciudad, y ninguna otra.
    .title = Comparte lo que sabes
    .task = Pulsa Dar para entregar Atlanta.
guide-draw = Tras tus acciones, robas. En la mano caben siete cartas. El mazo es también tu reloj: si se agota, pierdes.
    .title = Roba dos cartas
    .task = Roba.
guide-infect = Dos cartas de Infección ponen un cubo en sus ciudades. Antes la mesa se detiene, porque has robado un evento. Guárdalo para luego.
    .title = Las enfermedades avanzan
    .task = Pulsa Seguir.
guide-cure = La Científica tiene cuatro cartas azules. Las curas se descubren en un centro de investigación, y Atlanta tiene uno.
    .title = Tu primera cura
    .task = Pulsa Curar y confirma.
guide-trip = Un clic hace todo el viaje. Con la carta de Tokio volarías allí al momento, pero la necesitas para la cura roja.
    .title = Solo queda el rojo
    .task = Elige Tokio, sin gastar cartas.
guide-deck = A la Científica le falta una carta roja. Pero en ese mismo mazo están repartidas las Epidemias.
    .title = No toda carta es un regalo
    .task = Roba.
guide-epidemic = Una ciudad nueva, Yakarta, ha recibido tres cubos. La tasa de infección ha avanzado: más adelante caerán más ciudades por turno.
    .title = Una Epidemia
guide-intensify = Ahora las cartas de Infección usadas se barajan y vuelven encima. Repiten las ciudades ya afectadas: vigila las que tienen tres cubos.
    .title = Otra vez las mismas
    .task = Pulsa Seguir.
guide-outbreak = En París no cabía un cuarto cubo, así que cada vecina ha recibido uno. Con el octavo brote pierdes. También si se agotan los cubos de un color.
    .title = Un brote
guide-events = No cuestan acciones, ni en turno ajeno. La Científica ya tiene cuatro cartas rojas y solo le falta un centro.
    .title = Los eventos son gratis
    .task = Pulsa la carta Subvención estatal y luego Tokio.
guide-fly = Gasta la carta de una ciudad para volar a ella, o la de tu ciudad para volar adonde quieras. Los últimos cubos amarillos están en Lima.
    .title = Vuela
    .task = Elige Lima y gasta su carta.
guide-eradicate = El Médico limpia una enfermedad curada con solo llegar. Sin su último cubo, ya no vuelve. Eso ayuda, pero basta con la cura.
    .title = Amarillo erradicado
    .task = Sigue hasta Bogotá.
guide-build = Sin un evento, un centro de investigación cuesta una acción y la carta de la ciudad en la que estás.
    .title = Construye un centro
    .task = Pulsa Construir y confirma.
guide-shuttle = Ir de un centro a cualquier otro cuesta una acción y ninguna carta.
    .title = Los centros están unidos
    .task = Elige Tokio.
guide-rhythm = Cuatro acciones, dos cartas y la infección. En tus partidas, Pista sugiere un turno, Riesgo muestra los peligros y Deshacer arregla un desliz.
    .title = Ya conoces el ritmo
    .task = Roba.
guide-win = La Científica está en un centro con cuatro cartas rojas. Los cubos que queden en el mapa no importan.
    .title = Gana
    .task = Descubre la última cura.

## The cardboard advisor

editor-title = Asesor de tablero
editor-opening = Montando el tablero
editor-cannot-open = No se puede abrir el editor
editor-undo = Deshacer
editor-clear = Vaciar
editor-open = Abrir
editor-download = Descargar
editor-advise = Ver los mejores planes
editor-back = Volver a la posición
editor-play-on = Jugar
    .title = Jugar esta posición en una mesa
editor-problems =
    Esta posición tiene { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }:
editor-warnings =
    { $count ->
        [one] Una cuenta no cuadra
       *[other] { $count } cuentas no cuadran
    }
editor-unchecked = El servidor no responde, así que esta posición aún no se ha comprobado. Reintentando…
editor-bad-file = No se puede abrir ese archivo
editor-closed-hands = Esa partida tiene manos ocultas, que no se pueden mostrar aquí.
editor-mid-turn = Esa partida no esperaba una acción. Comprueba a quién le toca.
editor-secret-events = Sus eventos sin robar son secretos, así que otros ocupan su lugar.
editor-advice = Consejo
editor-plans = Planes: { $role }
editor-thinking = Sopesando los planes. Tarda unos segundos.
editor-no-decision = En esta posición no hay nada que decidir.
editor-game = Partida
editor-house-rules = Reglas caseras
editor-rules = Reglas
editor-epidemics = Epidemias en la partida
editor-fewer = Menos
editor-more = Más
editor-none = Nada
editor-players = Jugadores
editor-player = Jugador { $number }
editor-role = Rol
editor-hand = Mano
editor-hand-of = Mano del jugador { $number }
editor-turn = A quién le toca
editor-numbered-role = { $number }: { $role }
editor-actions-left = Acciones restantes
editor-progress = Progreso
editor-cured =
    { $verb ->
        [research] Investigadas
       *[cure] Curadas
    }
editor-outbreaks = Brotes
editor-epidemics-drawn = Epidemias robadas
editor-player-cards = Cartas de Juego
editor-player-discards = Descartes de Juego
editor-out-of-game = Fuera de la partida
editor-undrawn = Eventos sin robar
    .help = Si solo sabes cuántos eventos quedan, elige los que sea.
editor-deck-size =
    Así { $count ->
        [one] queda 1 carta
       *[other] quedan { $count } cartas
    } en el mazo de Juego. El consejo depende de ello: compáralo con el tuyo.
editor-infection-cards = Cartas de Infección
editor-infection-discards = Descartes de Infección
editor-removed = Retiradas del mazo
editor-layers = Si sabes qué cartas devolvieron al mazo las Epidemias, indícalas por capas, con la más reciente arriba.
editor-layer =
    { $number ->
        [1] Capa superior
       *[other] Capa { $number }
    }
editor-add-layer = Añadir capa
editor-stack-discards = Poner los descartes encima
editor-point = Señalar
    .label = Señalar cartas en el mapa
editor-add-card = Añadir…
    .label = Añadir una carta
editor-take-out = Sacar { $card }
editor-tools = Piezas para colocar
editor-cubes = Cubos
    .help = Pulsa una ciudad para poner un cubo de su color; a la cuarta se vacía.
editor-add-cubes = Añadir cubos de color { $color }
    .help = Pulsa una ciudad para añadir cubos de color { $color }; a la cuarta se vacía.
editor-erase = Quitar cubos
    .help = Pulsa una ciudad para quitar sus cubos.
editor-pawn = Colocar el peón { $number }
    .help = Pulsa la ciudad donde está el jugador { $number }.
editor-cards-help = { $pile }: pulsa una ciudad para añadir su carta o sacarla.
editor-take-piece = { $name }: quitar una pieza
editor-piece-help =
    { $name }: pulsa una { $lies ->
        [link] conexión
        [region] región
       *[city] ciudad
    } para { $does ->
        [add] añadir una pieza.
        [take] quitar una pieza.
       *[toggle] poner o quitar la pieza.
    }
editor-put-here = Poner aquí
editor-take-away = Quitar

## Playing online

online-dismiss = Cerrar
online-join = Unirse
online-copy = Copiar
online-copied = Enlace copiado.
online-copy-by-hand = El enlace está seleccionado: cópialo desde ahí.
online-call =
    { $reason ->
        [draw] Te toca robar
        [discard] Tienes que descartar
        [choice] Te toca elegir
        [pause] Puedes jugar un evento
        [request] Falta tu respuesta
       *[turn] Te toca
    }
online-call-by-name =
    { $reason ->
        [draw] Te toca robar
        [discard] Tienes que descartar
        [choice] Te toca elegir
        [pause] Puedes jugar un evento
        [request] Falta tu respuesta
       *[turn] Te toca
    }, { $names }
online-waiting =
    Esperando a { $names }{ $reason ->
        [draw] { " " }para robar
        [discard] { " " }para descartar
        [choice] { " " }para elegir
        [pause] { " " }para continuar
        [request] { " " }para responder
       *[turn] { "" }
    }
online-waiting-for-players =
    { $count ->
        [one] Falta un jugador en la plaza { $number }
       *[other] Faltan { $count } jugadores
    }
online-away = { $name } (ausente)
online-bots-paused = Los bots están en pausa
online-bots-held = Los bots esperan el evento de { $names }
online-game-over = Fin de la partida
online-tab =
    { $mine ->
        [yes] ● { $status } · { app-name }
       *[no] { $status } · { app-name }
    }
online-stop-waiting = No me esperéis
    .done = La mesa ya no se detiene por tus eventos. Lo tienes en Plazas, entre tus órdenes fijas.
online-hand-over = Ceder
online-fill-seat = Cubrir la plaza
online-take-seat = Sentarse
online-watching = Mirando
online-alerts = Cuando me esperen
    .sound = Sonido
    .notify = Notificar
    .denied = Este navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.
    .unsupported = Las notificaciones necesitan una dirección https. En un iPhone o iPad, elige además Compartir, luego Añadir a pantalla de inicio, y abre el juego desde ahí.
    .offer = Avisarme
    .push = Te avisamos aunque cierres esta pestaña.
    .no-push = Solo te avisamos con esta pestaña abierta. { $cause }
    .no-service = Este navegador no llega a ningún servicio de notificaciones.
online-orders = Órdenes fijas
    .trades = Aceptar siempre dar o coger una carta
    .moving = Aceptar siempre que me muevan
    .pause = Parar si puedo jugar un evento
    .always = Siempre
    .epidemic = En Epidemias
    .never = Nunca
online-late = Un bot juega por quien se retrase
    .never = Nunca
    .after = Tras { $time }
    .rule = Un bot juega el turno de quien se haga esperar { $time }.
    .until = Entra un bot: { $time }
online-stand-in = Un bot juega por { $name }
    .mine = Te has retrasado, así que un bot juega por ti.
online-recap-since = Desde tu último turno
    .lead = Desde tu último turno:
online-recap-so-far = Hasta ahora
    .lead = Hasta ahora:
online-news-cities = { $count } ciudades
online-news-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
online-news-epidemic =
    { $count ->
        [one] { $count } Epidemia
       *[other] { $count } Epidemias
    }
online-news-outbreak = brote en { $names }
online-news-overrun = desbordamiento en { $names }
online-news-cure = descubrimiento sobre { $names }
online-news-eradicated = erradicación de { $names }
online-news-cube = infección en { $names }
online-news-remove = tratamiento en { $names }
online-request = Petición
    .look = Soy { $name }
    .agree = Aceptar
    .decline = Rechazar
    .withdraw = Retirar
online-lobby = Sala de espera
    .ready = Listo
    .invited = Te invitan a jugar
    .about = La partida empieza cuando se ocupen todas las plazas.
online-seats = Plazas
    .title = Plazas y enlaces
    .your-name = Tu nombre
    .watchers = Mirando: { $names }
online-seat = Plaza libre
    .name = Nombre en la plaza { $number }
    .sit = Sentarme
    .bot = Bot
    .bot-for = Bot para la plaza { $number }
    .change = Cambiar
    .change-of = Cambiar la plaza { $number }
    .link = Ceder por enlace
    .open = Liberar la plaza
    .you = Tú
    .here = Presente
    .away = Ausente
    .earlier = Antes en esta plaza: { $names }
    .kept-away = Podrás ceder esta plaza cuando lleve un minuto ausente.
    .kept-silent = Podrás ceder esta plaza si no hace nada en dos minutos.
online-bot =
    { $bot ->
        [quick] Bot rápido
        [random] Bot aleatorio
       *[strong] Bot fuerte
    }
online-take-back = Recuperarla
online-redeemed = En este dispositivo juegas como { $names }.
online-invitation = Invitación
    .about = Tus amigos la abren para ocupar una plaza libre o para mirar.
    .back = Volver a la invitación
online-personal-link = Enlace personal
    .about = Quien lo abra juega como { $names }. Sirve una sola vez.
    .make = Seguir en otro dispositivo
online-link-share = Compartir
online-link-qr = { $label } como código QR
online-link-local = Esta dirección solo funciona en este ordenador. La partida se conserva si reinicias para otros dispositivos, con:
online-chat = Chat
    .empty = Lo lee toda la mesa, también quienes miran.
    .field = Mensaje
    .placeholder = Di algo
    .send = Enviar
online-tools = Con los demás
online-point = Señalar
    .about = Señalar una ciudad (o pulsa ! sobre ella)
    .ask = Elige qué ciudad señalar
    .cancel = Cancelar
    .told = { $name } señala { $city }.
online-plan = Plan
    .about = Dibujar un plan
    .needs-seat = Ocupa una plaza para dibujar un plan.
    .first = Elige dónde empieza la línea
    .next = Elige la siguiente ciudad
    .back = Deshacer el último trazo
    .new-line = Otra línea
    .wipe = Borrar
    .done = Listo
    .wipe-mine = Borrar mi plan
    .theirs = Plan de { $name }
    .leg = De { $from } a { $to }
name-guest = Invitado
name-player = Jugador { $number }
name-bot = Bot { $number }
mark-rewound = Se deshizo tras ver una carta o tirada
mark-branch = Derivada de otra partida
mark-reshuffled = Cartas ocultas repartidas de nuevo
mark-known-deal = El reparto podía conocerse de antemano
mark-seen-hand = Alguien pudo ver la mano oculta de otro
mark-guided = Partida guiada
seat-not-yours = La plaza de { $name } no es tuya.
seat-unknown = Las plazas de esta mesa van de p1 a p{ $count }.
seat-needed = Estás mirando esta partida. Ocupa una plaza para jugar.
seat-fixed = La partida ha terminado, así que sus plazas se quedan como estaban.
seat-taken = Esa plaza es de { $name }.
seat-for-the-host = Solo el anfitrión cede las plazas de otros.
seat-holder-here = { $name } está aquí y conserva esa plaza.
seat-holder-just-left = { $name } acaba de irse y conserva esa plaza un minuto.
seat-no-member = Ni eres el anfitrión de esta mesa ni tienes plaza en ella.
seat-link-used = Ese enlace personal ya se ha usado o sustituido.
seat-took = { $name } ha ocupado la plaza { $number }.
seat-taken-back = { $name } ha recuperado la plaza { $number }.
seat-given-to-bot =
    { $by } ha dado a un bot la plaza { $held ->
        [yes] de { $name }
       *[no] { $number }
    }.
seat-opened =
    { $by } ha liberado la plaza { $held ->
        [yes] de { $name }
       *[no] { $number }
    }.
seat-left = { $name } ha dejado la mesa.
seat-moved = { $name } ha cambiado de dispositivo.
seat-lost =
    { $returnable ->
        [yes] { $by } cedió tu plaza mientras no estabas.
       *[no] { $by } ha vuelto y ha ocupado la plaza que tenías.
    }
settings-for-the-host = Solo el anfitrión cambia los ajustes de la mesa.
settings-consent =
    El anfitrión ha { $on ->
        [yes] activado
       *[no] desactivado
    } preguntar antes.
settings-deep-undo =
    El anfitrión ha { $on ->
        [yes] activado
       *[no] desactivado
    } deshacer tras ver cartas.
settings-late = El anfitrión ha decidido que un bot juegue el turno de quien se haga esperar { $time }.
settings-late-never = El anfitrión ha decidido que la mesa espere a todos, tarden lo que tarden.
time-minutes =
    { $count ->
        [one] un minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] una hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] un día
       *[other] { $count } días
    }
settings-pause-bots = Solo el anfitrión y los jugadores pausan los bots.
talk-no-such-city = Este tablero no tiene ninguna ciudad llamada { $city }.
talk-empty = Ese mensaje está vacío.
play-not-started = La partida empieza cuando se ocupen todas las plazas.
play-stale = La partida avanzó justo antes. Echa otro vistazo.
play-after-reveal = Nada puede seguir a una jugada que revela una carta o una tirada.
play-runs-itself = La mesa sigue sola cuando todos hayan continuado.
undo-nothing = No hay jugada que deshacer.
undo-watching = Estás mirando esta partida.
undo-seen =
    Ya se ha visto una carta o una tirada. { $host ->
        [yes] Puedes
       *[no] El anfitrión puede
    } permitir deshacerlo en el Menú.
undo-game-over =
    La partida ha terminado. { $host ->
        [yes] Puedes
       *[no] El anfitrión puede
    } permitir deshacerlo en el Menú.
undo-unasked = { $name } ha deshecho una jugada que afectaba a { $other }.
request-move = { $name } pide jugar: { $moves }.
request-secret-move = { $name } pide permiso para una jugada.
request-undo =
    { $name } pide deshacer { $own ->
        [yes] una jugada
       *[no] la jugada de { $mover }
    }: { $moves }.
request-then = { $first } y luego { $then }
request-another-waits = Hay otra petición esperando respuesta.
request-closed = Esa petición ya no está abierta.
request-not-yours = No te toca a ti responder a esa petición.
request-declined = { $name } ha rechazado la petición.
request-withdrawn = { $name } ha retirado la petición.
request-overtaken = La petición de { $name } ha caducado porque la partida avanzó.
request-seat-changed = La petición de { $name } ha caducado porque una plaza cambió de manos.
request-undo-forbidden = La petición de { $name } ha caducado porque ya no se permite deshacer eso.
late-turn = { $name } se retrasa, así que un bot juega este turno.
late-choice = { $name } se retrasa, así que un bot toma esta decisión.
late-pause = { $name } se retrasa, así que este turno sigue sin pausa.
late-request = { $name } se retrasa, así que la petición se da por aceptada.
late-back = { $name } ha vuelto y releva al bot.
bot-seat-thinking = Lo estoy pensando.
bot-seat-stuck = { $name } no puede jugar y volverá a intentarlo.
bot-seat-stuck-because = { $name } no puede jugar y volverá a intentarlo. { $cause }
online-deleted = Esta mesa se ha borrado.
online-full = Una mesa admite { $count } conexiones.
online-sequel = { $name } ha montado una mesa nueva a partir de esta partida, con una plaza para ti.
online-together-too-soon = Tus amigos podrán acompañarte cuando termine esta partida.
online-several-sources = Indica solo uno entre setup, position, file, deal y guided.
online-too-many-seats = seats: la partida tiene { $count }, no { $given }.
online-no-such-move =
    move: la partida solo lleva { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
push-title =
    { $reason ->
        [draw] Te toca robar
        [discard] Tienes que descartar
        [choice] Te toca elegir
        [pause] La mesa se ha detenido por ti
        [request] Falta tu respuesta
        [stand-in] Un bot ha jugado tu turno
       *[turn] Te toca
    }
push-body = En tu partida con { $names }.
push-reminder = Recordatorio: { $title }
push-body-reminder =
    Tu partida con { $names } { $hurried ->
        [yes] seguirá sin ti si no vienes.
       *[no] sigue esperándote.
    }
push-unknown-service = Este servidor no envía al servicio de notificaciones de este navegador.
push-needs-a-game = Las notificaciones son para quien tiene una partida en curso.

## The replay

replay-title = Repetición
replay-loading = Rebobinando la partida
replay-missing = No hay repetición que mostrar
replay-back =
    { $awaited ->
        [yes] La mesa te espera
       *[no] Volver a la mesa
    }
replay-retry = Repetir reparto
replay-share = Compartir reparto
    .title = Compartir este reparto
    .making = Creando el enlace.
    .about = Quien abra este enlace tendrá los mismos roles, manos y mazos, en su propia mesa.
    .link = Enlace al reparto
replay-deal-hidden = El reparto sigue oculto hasta que termine esta partida.
replay-play-from-here = Jugar desde aquí
replay-dealt-afresh = Otros siguen jugando esta partida, así que jugar desde aquí reparte de nuevo las cartas ocultas.
replay-who-plays = ¿Quién juega?
    .about = La mesa nueva puede tener las mismas plazas, con invitación para { $names }. O puedes jugar tú esas plazas.
    .together = El mismo equipo
    .alone = Por mi cuenta
replay-panel = Panel
    .game = Partida
    .review = Análisis
replay-pile =
    { $deck ->
        [player] Cartas de Juego
       *[infection] Cartas de Infección
    }
replay-hands = Manos
    .empty = Sin cartas
    .hidden =
        { $count ->
            [one] { $count } carta oculta
           *[other] { $count } cartas ocultas
        }
replay-in-force = En vigor: { $name }
replay-timeline = Línea de tiempo
    .slider = Jugada
    .where = Turno { $turn } · jugada { $move } de { $last }
    .back-turn = Turno anterior
    .back-move = Jugada anterior
    .play = Reproducir
    .pause = Pausa
    .forward-move = Jugada siguiente
    .forward-turn = Turno siguiente
replay-review-too-soon = El análisis se abre al terminar la partida.
replay-review-again = Reintentar
replay-review-thinking = Repasando cada turno. Tarda unos segundos.
replay-review-empty = Esta partida no tiene jugadas que analizar.
replay-graph = La probabilidad de ganar pasó del { $first } al { $last }.
    .chance = Probabilidad de ganar
    .luck = Suerte
    .decision = Decisiones
    .mistake = Decisión costosa { $rank }
replay-verdict-sound =
    { $cards ->
        [kind] Las cartas acompañaron, y el equipo supo aprovecharlas.
        [unkind] El equipo regaló poco, pero las cartas no acompañaron.
       *[even] La suerte se compensó, y el equipo regaló poco.
    }
replay-verdict-costly =
    { $cards ->
        [kind] Las cartas acompañaron, pero había jugadas mejores.
        [unkind] Las cartas no acompañaron, y había jugadas mejores.
       *[even] La suerte se compensó, y había jugadas mejores.
    }
replay-chance-at-start = Probabilidad inicial
replay-sound-decisions = Buenas decisiones
    .count = { $sound } de { $all }
replay-figures-about = La probabilidad de ganar es la estimación del bot. Una decisión es buena si el bot no vio nada claramente mejor.
replay-swing = { $before } → { $after }
replay-luck = Las cartas
    .best = Mejor suerte, turno { $turn }
    .worst = Peor suerte, turno { $turn }
replay-mistakes = Decisiones más costosas
    .none = El bot no ha encontrado ningún turno que hubiera jugado mucho mejor.
replay-mistake = { $name }, turno { $turn }
    .better = Mejor: { $plan }
    .played = Lo jugado
    .instead = Mejor, con un { $chance } de ganar
    .replay = Ver desde ahí

## The server

hosting-interpreted = El motor funciona sin su parte compilada, así que los bots y las pistas van unas 50 veces más lentos. Para arreglarlo, instala un compilador de C y vuelve a instalar Four Cures.
hosting-fault = El servidor ha tenido un fallo interno. Los detalles están en su registro.
hosting-no-such-address = No hay nada en esa dirección.
hosting-no-key = El servidor no sabe quién eres. En un navegador, permite las cookies de este sitio y recarga. En un programa, envía una clave de 22 a 128 caracteres como token Bearer.
hosting-unknown-name = El servidor no se reconoce por ese nombre. Arráncalo con --public-url.
hosting-other-site = Otros sitios no pueden usar este servidor.
hosting-too-large = Es demasiado grande. Un archivo puede ocupar como mucho 1 MB.
hosting-asking-too-quickly = Tu dirección hace peticiones demasiado rápido. Espera un momento.
hosting-sending-too-quickly = Envías demasiado rápido. Espera un momento.
hosting-too-many-connections = Tu dirección tiene demasiadas conexiones abiertas.
hosting-queue-full = El servidor tiene demasiados cálculos en cola. Reinténtalo en un momento.
hosting-worker-died = Un proceso de cálculo del servidor se ha caído. Vuelve a intentarlo.
hosting-too-many-games =
    { $count ->
        [one] Tienes una partida sin terminar. Bórrala o termínala.
       *[other] Tienes { $count } partidas sin terminar. Borra o termina una.
    }
hosting-too-many-new-tables = Demasiadas mesas nuevas desde tu dirección. Espera un minuto.
hosting-save-withheld = Eso mostraría las cartas ocultas. Lo tendrás cuando termine la partida.
hosting-deal-not-kept = Este servidor no tiene ese reparto. Puede que el enlace esté cortado o sea de otro servidor.
hosting-deal-damaged = El enlace de ese reparto está dañado. Puede que esté cortado.
hosting-game-over = La partida ha terminado, así que no hay nada que aconsejar.
hosting-review-not-ready = El análisis estará listo cuando termine la partida.
hosting-still-thinking = El servidor aún está pensando en tus últimas preguntas.
storage-no-such-table = Esa mesa no existe. Puede que se haya borrado.
storage-damaged = Esta partida está dañada en la base de datos del servidor. No afecta a las demás.
storage-not-read =
    { $cause ->
        [locked] Otro programa ha bloqueado la base de datos del servidor
        [full] El disco del servidor está lleno
        [disk] El disco del servidor está lleno o falla
       *[other] La base de datos del servidor ha fallado
    }, así que no se ha podido leer.
storage-not-saved =
    { $cause ->
        [locked] Otro programa ha bloqueado la base de datos del servidor
        [full] El disco del servidor está lleno
        [disk] El disco del servidor está lleno o falla
        [read-only] La base de datos del servidor es de solo lectura
       *[other] La base de datos del servidor ha fallado
    }, así que no se ha guardado. No ha cambiado nada.
storage-reopened = Las jugadas guardadas ya no llevan a la posición guardada, seguramente porque se corrigió una regla. La partida sigue desde esa posición, y las jugadas anteriores se conservan para leerlas.

## Advice and games that cannot be won

reason-rough-chance = La probabilidad de ganar es solo aproximada, porque el bot no se ha entrenado con una partida como esta.
lost-hand-limit = No se puede ganar: una cura pide { $cards } cartas y en una mano solo caben { $limit }.
lost-too-few-cards =
    No se puede ganar: la cura para { $disease } pide al menos { $cards } cartas y { $count ->
        [0] no queda ninguna carta
        [one] solo queda una carta
       *[other] solo quedan { $count } cartas
    } de color { $color }.

## Cardboard games

cardboard-closed-hands = Una partida física se sigue con las manos a la vista: la lista de cartas posibles delataría las ocultas.
cardboard-no-bots = Un bot no puede sentarse en una partida física, porque no puede robar de tu caja. Pide una pista en su lugar.
cardboard-only = Eso es solo para seguir una partida física.
cardboard-enter-first = Anota primero lo que ha salido. Después podrá haber una pista.
cardboard-no-event-now = No se puede jugar ningún evento antes de esta carta.
cardboard-no-such-entry = Esa anotación no existe. Esta partida lleva { $count }.
cardboard-nothing-to-resume = Ninguna de las anotaciones apartadas encaja aquí.
cardboard-set-aside =
    { $count ->
        [one] Una anotación posterior ya no vale y queda apartada.
       *[other] Quedan apartadas { $count } anotaciones posteriores, porque la primera ya no vale.
    }
cardboard-help =
    .follow = Juega el primer plan de la pista, o el de ese número.
    .entries = Las últimas anotaciones, con sus números.
    .correct = Sustituye una anotación o, sin jugada, la quita. Lo que seguía se conserva mientras valga.
    .insert = Pone una jugada olvidada antes de una anotación.
    .resume = Vuelve a anotar lo que apartó una corrección.
cardboard-type-one = Escribe lo que ha salido:
cardboard-corrected = Corregido. Todo lo que seguía sigue valiendo.
cardboard-how-to-resume = Anota lo que falta, y `resume` recupera el resto.
cardboard-no-such-plan = Ese plan no existe. La pista tiene { $count }.
infections-one-card = Nombra una sola carta. Solo un pronóstico lleva varias.
infections-not-a-city = Una Epidemia golpea una ciudad, y { $card } no lo es.
infections-not-discarded = { $card } no es una ciudad de los descartes de Infección.
infections-no-epidemic = Ninguna partida tiene más de { $most } Epidemias.
infections-welcome = Escribe cada carta de Infección que salga, o `epidemic CIUDAD`, `remove CIUDAD`, `forecast CIUDAD, CIUDAD…`, `undo` o `quit`.
infections-set-up =
    Preparación: la siguiente ciudad recibe { $count ->
        [one] un cubo
       *[other] { $count } cubos
    }.
infections-columns =
    .cities = Ciudades
    .next = Próximas { $rate } cartas
    .epidemic = Tras una Epidemia
review-command-chance = La probabilidad de ganar pasó de { $first } a { $last }.
review-command-causes = La suerte la movió { $luck } puntos, y las decisiones, { $decisions }.
review-command-no-mistakes = Ninguna decisión destaca como un error.
review-command-mistake = Tras la jugada { $move }, { $player } perdió { $cost } puntos.
    .played = Se jugó
    .better = Mejor
review-command-no-moves = Esta partida no tiene jugadas que analizar.
cardboard-start = Seguir una partida física
cardboard-set-up = Una partida física
    .lead = Prepara tu caja e indica aquí a qué jugáis. Después anotarás las cartas repartidas.
    .tracker = Seguir solo el mazo de Infección
    .editor = Seguir una ya empezada
    .role = Rol: se anota después
    .begin = Anotar el reparto
cardboard-search = Buscar carta
    .nothing = Ninguna carta se llama así.
    .move = Buscar jugada
cardboard-list = Ver las cartas
    .fold = Ver el mapa
cardboard-entered = Anotado: { $entry }
cardboard-event-first = Antes, evento
cardboard-placements = En tu tablero
    .done = Hecho
cardboard-hint-later = Anota primero la carta. Después podrá haber una pista.
cardboard-take-plan = Hacemos esto
cardboard-correct = Corregir una anotación
    .lead = Toca la anotación equivocada. Lo que seguía se conserva mientras valga.
    .nothing = Aún no se ha anotado nada.
    .done = Corregido. Todo lo que seguía sigue valiendo.
cardboard-how =
    .replace = Sustituir
    .insert = Añadir jugada antes
    .take-out = Quitar esta anotación
cardboard-resume = Recuperar las anotaciones desde «{ $entry }»
    .forget = Olvidar las anotaciones apartadas
cardboard-adjust = Ajustar la posición
cardboard-carry-on = Seguirla en físico
tracker-title = Mazo de Infección
tracker-clear = Nueva partida
    .warning = Se olvidarán todas las cartas que has anotado.
    .confirm = Empezar de nuevo
tracker-enter = Lo que ha salido
tracker-set-up =
    Preparación: ¿qué ciudad recibe { $count ->
        [one] un cubo
       *[other] { $count } cubos
    }?
tracker-turning =
    .flip = Infectar
    .epidemic = Epidemia
    .remove = Retirar
    .forecast = Pronóstico
tracker-ask =
    .flip = ¿Qué carta ha salido de arriba?
    .epidemic = ¿Qué carta estaba en el fondo?
    .remove = ¿Qué descarte sale del juego?
    .forecast = Toca las cartas en su nuevo orden, desde arriba.
tracker-forecast = Poner encima: { $cards }
tracker-entry =
    { $turning ->
        [epidemic] Epidemia en { $cards }
        [remove] Retirada: { $cards }
        [forecast] Encima: { $cards }
       *[flip] { $cards }
    }
    .replace = Sustituir { $cards }
tracker-odds = Epidemias: { $epidemics } · Tasa de infección: { $rate }
    .next = Próximas { $rate } cartas
    .epidemic = Tras una Epidemia
    .cities = Ciudades

## The lab

lab-caveat = El bot «{ $bot }» jugó en todas las plazas. Las personas juegan de otro modo: espera otras tasas de victoria en tu mesa, y fíate más de las diferencias que de las tasas.
    .several = Los bots jugaron en todas las plazas. Las personas juegan de otro modo: espera otras tasas de victoria en tu mesa.
lab-points = { $value } (de { $low } a { $high })
lab-range = de { $low } a { $high }
lab-result =
    .won = Ganadas
    .lost-outbreaks = Perdidas por brotes
    .lost-cubes = Sin cubos
    .lost-cards = Sin cartas
    .lost-by-rule = Perdidas por una regla del paquete
lab-column =
    .variant = Variante
    .games = Partidas
    .won = Ganadas
    .track = Prueba
    .seconds = s por partida
    .less-luck = Sin la suerte
    .missing = Al perder
    .uses = Veces por partida
    .difference = Diferencia
    .difference-in-points = Diferencia, en puntos
    .against = frente a
    .lost-to = Perdidas por:
    .lost-outbreaks = brotes
    .lost-cubes = cubos
    .lost-cards = cartas
    .lost-by-rule = una regla
    .turns = Turnos
    .outbreaks = Brotes
    .cures = Curas
    .result = Resultado
    .share = Proporción
    .worth = Valor del rol, en puntos
    .seeds = Semillas para empezar
lab-thing =
    .roll = Una tirada de { $count }
    .empty = Sin cubos de color { $color }
    .short =
        { $count ->
            [one] A falta de una cura
           *[other] A falta de { $count } curas
        }
    .uncured = Sin cura para { $disease }
    .uncleared = Todas las curas, pero aún con { $disease } en el tablero
    .goal = Todas las curas, pero con otro objetivo sin cumplir
lab-hardly-used = En { $name }, el bot usó «{ $thing }» en { $used } de las { $games } partidas en que pudo. Las cifras quizá subestimen lo que vale para las personas.
lab-never-offered = En { $name }, «{ $thing }» no se pudo jugar en ninguna de las { $games } partidas, así que las cifras no dicen nada de ello.
lab-verdict =
    .alone =
        { $name } se gana el { $rate } de las veces ({ $range }), según { $games ->
            [one] una partida
           *[other] { $games } partidas
        }.
    .early = Es pronto para comparar { $name } con { $other }: solo se han jugado { $games } de cada.
    .blind =
        { $won ->
            [yes] Se ganaron todas las partidas de { $name } y de { $other }, así que no se pueden distinguir. Prueba con más dificultad.
           *[no] No se ganó ninguna partida de { $name } ni de { $other }, así que no se pueden distinguir. Prueba con menos dificultad o con un bot mejor.
        }
    .alike = { $name } y { $other } están a la par: { $rate } de victorias frente a { $target }, una diferencia de { $gap } puntos.
    .open = Estas partidas no distinguen { $name } de { $other }: { $rate } de victorias frente a { $target }, una diferencia de { $gap } puntos. Más partidas lo afinarían.
    .easier =
        { $name } es { $size ->
            [far] mucho más
            [little] algo más
           *[plain] más
        } fácil que { $other }: { $rate } de victorias frente a { $target }, una diferencia de { $gap } puntos.
    .harder =
        { $name } es { $size ->
            [far] mucho más
            [little] algo más
           *[plain] más
        } difícil que { $other }: { $rate } de victorias frente a { $target }, una diferencia de { $gap } puntos.
    .bots =
        { $name } juega { $better ->
            [yes] mejor
           *[no] peor
        } que { $other }: { $rate } de victorias frente a { $target }, una diferencia de { $gap } puntos.
lab-sweeps =
    { $clear ->
        [yes] { $name } pasa de un { $first_rate } de victorias con { $first } a un { $last_rate } con { $last }, una diferencia de { $gap } puntos.
       *[no] Estas partidas no distinguen { $name } con { $first } ({ $first_rate } de victorias) de { $last } ({ $last_rate }): la diferencia es de { $gap } puntos.
    }
lab-no-match = No se puede igualar { $name } con { $reference } ({ $target } de victorias): el bot debe ganar unas partidas de la referencia y perder otras. Prueba con más partidas, otro bot u otra referencia.
lab-never-crosses =
    { $name } es siempre más { $easier ->
        [yes] fácil
       *[no] difícil
    } que { $reference } ({ $target } de victorias). Lo más cercano es { $value }: { $rate } de victorias, una diferencia de { $gap } puntos.
lab-crosses =
    { $name } se acerca más a { $reference } ({ $target } de victorias) con { $value }: { $rate } de victorias, una diferencia de { $gap } puntos. Las tasas se cruzan hacia { $bounds ->
        [low-high] { $crossing } (intervalo del 95 %, de { $low } a { $high }).
        [low] { $crossing } (intervalo del 95 %, de { $low } en adelante).
        [high] { $crossing } (intervalo del 95 %, hasta { $high }).
       *[none] { $crossing }, pero estas partidas no descartan ninguno de los valores probados.
    }
lab-progress = { $done }/{ $total } partidas; tiempo restante aproximado: { $time }
lab-stopped = Detenido. Las partidas están en { $folder }; la misma orden lo reanuda.
lab-file-in-use = No se puede sustituir { $file }, quizá porque está abierto en una hoja de cálculo. Las cifras nuevas están en { $other }.
lab-report-at = Informe, CSV y JSON: { $path }
lab-any-game = Cualquier partida: { $command }
lab-significant = * Su intervalo del 95 % no incluye el cero.
lab-simulated =
    { $bot } ganó el { $rate } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } (intervalo del 95 %: { $interval })
lab-seeds = { $setup }; semillas de { $first } a { $last }
lab-time = { $seconds } s; { $each } s de procesador por partida
lab-data-set =
    Se han escrito { $steps } pasos de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } en { $file }
lab-suite =
    .title = { $suite }: { $bot }
    .against = frente a { $bot }, en puntos
    .score = Puntuación: { $score }, la media de las pruebas.
    .partial = Es solo una parte de la batería, así que no tiene puntuación.
    .written = El resultado, con todas las jugadas: { $file }
    .verified =
        { $games ->
            [one] Verificado: la única partida de { $file } reproduce su resultado.
           *[other] Verificado: las { $games } partidas de { $file } reproducen sus resultados.
        }
lab-bench =
    .rules = Reglas
    .through = A través de
    .build = Versión
    .games = Partidas/s
    .steps = Pasos/s
    .copies = Copias/s
    .gain = Mejora
    .engine = motor
    .game = Game
    .compiled = compilada
    .interpreted = interpretada
    .step = Un paso enumera todas las jugadas legales y hace una. Un estado ocupa { $bytes } bytes.
lab-report =
    .title = { $name } · Four Cures
    .eyebrow = Laboratorio de equilibrio de Four Cures
    .games =
        { $games ->
            [one] { $games } partida
           *[other] { $games } partidas
        } de { $variants ->
            [one] { $variants } variante
           *[other] { $variants } variantes
        }, con las mismas semillas, a partir de { $seed }.
    .precision = Cada una se detuvo en ±{ $points } puntos, o a las { $games } partidas.
    .footer = Four Cures { $build }. El bot empleó { $seconds } s de procesador por partida.
lab-report-match = ¿Cuándo es igual de difícil?
    .about = Cada valor probado, frente a la referencia. Las barras y las bandas son intervalos del 95 %.
    .crossing = Igual de difícil
    .chart = Tasa de victorias de { $name } según { $dial }
    .epidemics = Epidemias
    .axis = partidas ganadas
lab-report-verdict = En resumen
lab-report-sweep = Al variar un parámetro
    .about = La proporción de partidas ganadas con cada valor. Las barras son intervalos del 95 %.
lab-report-missing = Lo que faltó
    .about = La proporción de derrotas de cada variante que acabó así. Una partida puede contar en varias filas.
lab-report-usage = Lo que se usó
    .about = Veces por partida. Bajo una acción o un evento figuran las partidas en que el bot lo usó, de aquellas en que pudo.
    .of = { $used } de { $offered }
    .action = Acciones
    .event = Eventos
    .piece = Piezas colocadas
    .card = Cartas que actúan al robarse
    .roll = Dados
lab-report-won = Partidas ganadas
    .about = El punto es la proporción de partidas ganadas, y la barra, su intervalo del 95 %.
    .luck = Se descuenta la suerte del reparto y de cada robo, lo que estrecha el intervalo sin sesgar la tasa. La tabla da también el recuento simple.
    .chart = Tasas de victoria, como en la tabla de abajo
    .against = frente a { $other }
    .setups = Las preparaciones, y las victorias por número de jugadores
    .by-players = Con { $players } jugadores se ganaron { $wins } de { $games }.
lab-report-differences = Diferencias
    .about = Dos variantes comparadas semilla a semilla. El gris indica que el intervalo incluye el cero, así que estas partidas no las distinguen.
    .chart = Diferencias en la tasa de victorias, como en la tabla de arriba
    .pair =
        { $name }
        frente a { $other }
    .axis = más difícil  ←  puntos de tasa de victorias  →  más fácil
lab-report-endings = Cómo acaban las partidas
    .about = Los brotes y las reservas vacías indican que el tablero se descontroló. Quedarse sin cartas indica que el tiempo se agotó antes de lograr el objetivo.
    .chart = La proporción de cada final en cada variante
lab-report-lengths = Cuánto duran las partidas
    .about = Las barras más altas son las duraciones más comunes. La línea oscura es la media.
    .chart = La distribución de las duraciones en cada variante
    .axis = turnos
lab-report-outbreaks = Dónde hay brotes
    .about = El área de una ciudad muestra sus brotes por partida, a la misma escala en todos los mapas y en su propio color.
    .first = Se dibujan las primeras { $count } variantes; results.json las tiene todas.
    .chart = Mapa de brotes; las peores ciudades figuran debajo
lab-report-roles = Lo que vale cada rol
    .about = La tasa de victorias de los equipos con el rol, menos la de los equipos del mismo tamaño sin él. El gris indica que el intervalo incluye el cero. Se omiten los roles que están en todos los equipos, y las variantes que nunca se ganaron o nunca se perdieron.
    .worth = { $role }: { $points }.
    .axis = puntos de tasa de victorias
lab-report-watch = Ver una partida
    .about = Se guardan todas las partidas, y games.csv las enumera. Recorre una en la terminal, o añade { $flag } y abre ese archivo en la mesa del navegador.

## Packs in play

pack-game = { $rules } con { $packs }
pack-use = { $name }: { $picks }
pack-told = { $seat } usa { $use }.
pack-place = Poner cubos
move-pick-city = Elegir una ciudad
    .label = Elegir { $city }
    .told = { $seat } elige { $city }.
    .prompt = { $name }: elige una ciudad
move-pick-color = Elegir una enfermedad
    .label = Elegir { $disease }
    .told = { $seat } elige { $disease }.
    .prompt = { $name }: elige una enfermedad
move-pick-player = Elegir un jugador
    .label = Elegir a { $player }
    .told = { $seat } elige a { $player }.
    .prompt = { $name }: elige a un jugador
move-pick-card = Elegir una carta
    .label = Elegir { $card }
    .told = { $seat } elige { $card }.
    .prompt = { $name }: elige una carta
move-accept = Usarlo
    .label = Usarlo
    .told = { $seat } decide usarlo.
move-sift = Descartar sin efecto
    .label = Descartar { $card }
    .told = { $seat } descarta la carta de Infección de { $card }, sin efecto.
prompt-pack-pick = { $name }: elige una opción
prompt-pack-offer = { $name }: úsalo o recházalo
prompt-pack-place =
    Elige a qué ciudad se extiende { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }
prompt-pack-reorder-infection = Elige la siguiente carta de Infección desde arriba
prompt-pack-reorder-player = Elige la siguiente carta de Juego desde arriba
prompt-sift = Elige la carta de Infección que se descarta
prompt-act-in-turn = Elige la carta que se resuelve primero
log-fired = { $name } surte efecto.
log-marked-city = { $city } recibe un marcador: { $name }.
log-unmarked-city = { $city } pierde su marcador: { $name }.
log-marked-seat = { $seat } recibe una ficha: { $name }.
log-unmarked-seat = { $seat } pierde una ficha: { $name }.
log-marked-table = { $name } está ahora en la mesa.
log-unmarked-table = { $name } sale de la mesa.
log-marker-city = { $name } en { $city } queda en { $count }.
log-marker-seat = { $name } de { $seat } queda en { $count }.
log-marker-table = { $name } queda en { $count }.
log-demolished = { $city } pierde su centro.
log-cure-lost =
    Se pierde la cura para { $hue ->
        [named] { $disease }
       *[other] el { $color }
    }.
log-outbreak-marker = El marcador de brotes pasa a { $count }.
log-pack-stops = { $name } impide poner { some-cubes } en { $city }.
log-pack-contains = { $name } evita un brote de { $disease } en { $city }.
piece-cubes-lost = Cubos fuera del juego
why-pack-says = { $text }
why-pack-rule = La regla no lo permite. { $name }: { $rule }
why-used-up = { $name } ya se ha usado todas las veces permitidas.
why-whole-turn = { $name } ocupa el turno entero.
why-only-on-own-turn = { $title } solo se usa en tu turno, antes de robar las cartas.
why-never-placed = Con estas opciones nada coloca el marcador { $name }.
why-too-many-in-a-place = En un lugar caben { $most } como mucho.
warning-nobody-can = Nadie de este equipo puede usar { $name }: es cosa de { $roles }.

## Printed sheets

print-title = { $pack }: hojas para imprimir
print-advice = Imprime al 100 %, a una cara. Esta línea debería medir 10 cm. Mete cada carta nueva en una funda, delante de una carta sobrante de su mazo.
print-written = Se ha escrito { $file }. Ábrelo en un navegador e imprímelo al 100 %.
print-over-the-pack = { $file } es el propio paquete. Indica otro archivo en --out.
print-builds-on = Una variante para «{ $rules }». Todo lo que estas hojas no mencionan se juega como siempre.
print-set-up = Preparación
print-board = El tablero
print-rules = Reglas nuevas y cambiadas
print-dials = Números para probar
print-challenge = Desafío: { $name }
print-long-cards = Cartas con textos largos
print-deal =
    Reparte { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } a cada uno. Juega con { $events ->
        [one] { $events } evento
       *[other] { $events } eventos
    }.
    .term = { $count } jugadores
print-difficulty =
    Juega con { $count ->
        [one] { $count } Epidemia
       *[other] { $count } Epidemias
    }.
    .tuned = { print-difficulty } Cambia estos números: { $numbers }.
    .number = «{ $name }» a { $value }
print-number = { $value } en vez de { $usual }.
print-dial = Normalmente { $value }; de { $least } a { $most }.
print-add = { $things }.
    .term = Nuevo en el juego
print-leave-out = { $things }.
    .term = Se deja fuera
print-start = Los peones y el primer centro empiezan en { $city }.
    .term = Salida
print-disease =
    La enfermedad { $hue ->
        [blue] azul
        [yellow] amarilla
        [black] negra
        [red] roja
        [green] verde
        [orange] naranja
       *[purple] morada
    }.
print-link = { $one }–{ $other }
print-new-links = { $links }.
    .term = Conexiones nuevas
print-cut = { $links }.
    .term = Conexiones eliminadas
print-kind =
    .role = Rol
    .event = Evento
    .player = Mazo de Juego · actúa al robarse
    .piles = Pila de Epidemia · actúa al robarse
    .infection = Empieza en los descartes de Infección
    .epidemic = Epidemia
    .strain = Epidemia de Cepa virulenta
print-city-card =
    .city = Carta de Ciudad · { $disease }
    .infection = Carta de Infección · { $disease }
print-of-challenge = { $pack }, con { $challenge }
print-see-rules = Su texto está en la hoja de reglas.
print-links = Conectada con { $cities }.
    .many = Conectada con { $count } ciudades.
print-population = { $pack } · población: { $count }
print-markers = { $name }
    .charged = { $name }: al usarse, cámbialo por uno de número menor
print-cubes = Cubos: { $disease }
print-track =
    .outbreaks = Brotes
    .rate = Tasa de infección
    .cures = Curas
print-tile = Fila { $row } de { $rows }, columna { $column } de { $columns }. Recorta por el marco y une las páginas borde con borde.
print-exit = A { $city }
print-key = { $disease }

## The terminal

terminal-warning = Aviso: { $text }
terminal-kept = { $file } ya existía, así que su contenido se conserva como { $copy }.
terminal-diverted = Otro programa ha cambiado { $file }, así que esta partida se guarda ahora como { $other }.
terminal-saved = Guardado en { $file }.
terminal-saved-moves =
    { $count ->
        [one] Se ha guardado { $count } jugada
       *[other] Se han guardado { $count } jugadas
    } en { $file }.
terminal-not-saved = No se ha guardado: { $cause }. Prueba con `save ARCHIVO`.
terminal-name-a-file = Indica un archivo, como en `save partida.json`.
terminal-unsaved = La partida no está guardada. Escribe `save ARCHIVO`, o `quit` otra vez.
terminal-welcome = Escribe una jugada, `moves` o `help`. El tabulador completa.
terminal-waiting = { $player }: { $prompt }
terminal-ending = { $ending } ({ $result })
terminal-rewound = Se deshicieron jugadas después de ver cartas.
terminal-intent = { $player }: «{ $intent }»
terminal-agent-replaced = { $player } ha fallado, así que el bot { $bot } ocupa la plaza. La causa: { $cause }
terminal-agent-not-loaded = En { $seat } jugaba un agente tuyo. Una partida guardada nunca ejecuta código, así que el bot { $bot } ocupa la plaza; --bot vuelve a sentar al agente.
terminal-join-seated = { $name } ha ocupado la plaza { $seat }. Ctrl-C vuelve a dejarla libre.
terminal-join-reconnecting = Se ha perdido la conexión. Reintentando.
terminal-asks = { $player } pide a { $others }: { $move }. ¿De acuerdo? [s/n]
    .yes = s
    .no = n
terminal-bots-move = Esa jugada es de { $player }, a quien lleva un bot.
terminal-not-your-turn = Le toca a { $player }.
terminal-stopped = Detenido. La partida sigue desde aquí.
terminal-nothing-to-undo = No hay nada que deshacer.
terminal-undo-reveals = Desde entonces se han visto cartas o dados. `undo anyway` retrocede de todos modos, y el resultado lo dirá.
terminal-undone =
    { $later ->
        [0] Se ha deshecho `{ $verb }` de { $player }.
        [1] Se han deshecho `{ $verb }` de { $player } y la jugada siguiente.
       *[other] Se han deshecho `{ $verb }` de { $player } y las { $later } jugadas siguientes.
    }
terminal-placeholder =
    .over = quit, save ARCHIVO, log o undo
    .bot = Intro deja seguir al bot; o juega un evento
    .next = Intro: { $label }
    .shared = `seat p2` cede el teclado para un evento
terminal-hide = { $player }, pulsa Intro para ocultar tus cartas.
terminal-hand-over = Pasa el teclado a { $player }, que escribe `{ $seat }` para ver sus cartas.
terminal-nobody-there = Todas las manos están ocultas. Escribe antes `{ $seat }`, si esa es tu plaza.
terminal-help-move = Una jugada
    .about = Como las enumera `moves`, por ejemplo `treat blue`. El tabulador completa.
terminal-help-enter = Intro
    .about = Roba, infecta o deja seguir a un bot.
terminal-help-legend = En el tablero
terminal-help =
    .end = Termina el turno: pasa, roba e infecta.
    .moves = Lo que puedes hacer ahora, y por qué no lo demás.
    .undo = Deshace tu última jugada; `anyway` retrocede más allá de una carta ya vista.
    .hint = Los mejores planes para este turno, con sus motivos.
    .odds = El riesgo de Epidemia, infecciones y brotes en este turno.
    .map = Todas las conexiones; o las conexiones y regiones de una ciudad, y cómo llegar.
    .roles = Lo que hacen los roles y los eventos del equipo.
    .piles = El mazo de Juego, ambos descartes y las capas conocidas del mazo de Infección.
    .board = Vuelve a dibujar el tablero.
    .log = Las últimas jugadas y sus consecuencias.
    .save = Guarda la partida.
    .help = Esta página, o lo que hace un rol, una carta o una opción.
    .quit = Salir.
terminal-explained = { $name }: { $text }
terminal-alone = (a secas)
terminal-more-moves = { $moves } y { $count } más: `moves { $verb }`
terminal-get-there = Cómo llegar
terminal-region = Región
terminal-odds-epidemic = Epidemia
terminal-at-line = línea { $number }: { $why }
terminal-odds-city = { $infection } de infección, { $outbreak } de brote
terminal-player-deck = Mazo de Juego
    .holds =
        { $cards ->
            [one] { $cards } carta
           *[other] { $cards } cartas
        }, { $epidemics ->
            [0] sin Epidemias
            [one] con { $epidemics } Epidemia
           *[other] con { $epidemics } Epidemias
        }
terminal-player-discards = Descartes de Juego
terminal-infection-discards = Descartes de Infección
terminal-infection-layer = Capa de Infección { $number }
    .rest = las otras { $count } cartas, en cualquier orden
terminal-advice-for = Consejo para { $player }
terminal-plan = { $summary } ({ $chance } de ganar)
terminal-game-over = Ya no queda nada que aconsejar.
terminal-no-plans = Ahora no hay nada que decidir.
terminal-replay-keys = Intro: siguiente jugada · t: siguiente turno · b: atrás · un número: ir allí · e: final · q: salir
terminal-replay-at = jugada { $move } de { $last }>
terminal-earlier-moves = Jugadas anteriores: { $moves }
terminal-track =
    .outbreaks = Brotes
    .epidemics = Epidemias
    .rate = Tasa
    .deck = Cartas de Juego
terminal-supply =
    { $piece ->
        [stations] Centros libres
        [rails] Vías libres
        [water] Agua restante
       *[other] Reserva de { $name }
    }
terminal-disease =
    .left = quedan { $count }
    .cured = curada
    .eradicated = erradicada
terminal-bot = (bot)
terminal-no-cards = sin cartas
terminal-unseen-hand = { $count } en la mano, sin ver
terminal-in-effect = En vigor
terminal-last-infected = Últimas infectadas
    .more = { $cards } y { $count } más
terminal-shown = Mostradas
terminal-is-in = { $seat } está en
    .next-to = { $city }, junto a { $neighbours }
terminal-dashed = discontinua
terminal-legend = { $cubes } cubos, { $marks }, ✓ curada, ✓✓ erradicada, { $pawn } el peón de p1
terminal-port = Puerto
pack-exists = { $file } ya existe. Indica un archivo nuevo.
pack-written = Escrito. Edítalo y ejecuta después: fourcures pack check { $file }
pack-column-id = Paquete
pack-column-rules = Se basa en
pack-column-about = Qué es
pack-sound = { $name } no tiene errores. Sus cartas y reglas dicen:
pack-card = { $name }: { $text }
pack-trial = El bot rápido ganó { $won } de { $games } partidas con 4 Epidemias. Para una cifra fiable, usa fourcures balance.
pack-all-fired = Todas las cláusulas se activaron.

## The workshop

workshop-key =
    { $key ->
        [name] Nombre
        [about] Descripción
        [author] Autoría
        [version] Versión
        [keep] Se las queda
        [reaches] Al llegar a
        [rules] Se basa en
        [packs] Con paquetes
        [options] Siempre activas
        [with] Prestados
        [without] Se deja fuera
        [translations] Traducciones
        [settings] Ajustes
        [setup] Preparación
        [dials] Parámetros
        [difficulties] Dificultades
        [epidemics] Epidemias
        [colors] Enfermedades
        [goal] Objetivo
        [team] Equipo
        [always] Reglas permanentes
        [tags] Grupos de ciudades
        [board] Tablero
        [cities] Ciudades
        [markers] Marcadores
        [roles] Roles
        [events] Eventos
        [cards] Cartas adversas
        [actions] Acciones
        [steps] Pasos
        [challenges] Desafíos
        [powers] Habilidades
        [flavor] Ambientación
        [do] Hace
        [if] Solo si
        [then] Entonces
        [else] Si no
        [while] Mientras dura
        [until] Hasta que
        [ends] Al terminar
        [copies] Copias
        [deck] Mazo
        [choose] Elige
        [optional] Puede omitir
        [pay] Paga
        [refusal] Negativa
        [cost] Coste
        [anytime] En todo momento
        [who] Quién
        [per-turn] Veces por turno
        [per-game] Veces por partida
        [like] Cuenta como
        [label] Botón
        [button] Botón
        [log] Línea del registro
        [city] Ciudad
        [color] Color
        [player] Jugador
        [card] Carta
        [discarded] Carta descartada
        [from] De
        [to] A
        [by] En
        [pick] El jugador elige
        [may] Puede rechazar
        [random] Al azar
        [count] Cuántos
        [results] Resultados
        [revive] Reaparece
        [discard] Descarta
        [reveal] Muestra
        [spend] Gasta
        [instead] En su lugar
        [own] De su color
        [each-other] De cada otro color
        [any] De cualquier color
        [pairs] Parejas
        [at] En
        [when] Cuando
        [after] Después de que
        [on] Se coloca en
        [most] Como mucho
        [charges] Cargas
        [supply] Reserva
        [moves] Se traslada
        [look] Aspecto
        [default] Por defecto
        [curable] Curable
        [needed] Necesaria
        [clear] Debe eliminarse
        [cubes] Cubos
        [rate] Tasa de infección
        [hands] Cartas repartidas
        [events-per-player] Eventos por jugador
        [stations] Centros
        [start] Salida
        [cures] Curas
        [needs] Necesita
        [wants] Prefiere
        [in] En
        [of] De
        [is] Es
        [times] Por
        [plus] Más
        [within] Conexiones de distancia
        [diseases] Nombres de enfermedades
        [links] Más conexiones
        [cut] Conexiones cortadas
        [lat] Latitud
        [lon] Longitud
        [population] Población
       *[other] { $key }
    }
workshop-value =
    { $word ->
        [blue] azul
        [yellow] amarillo
        [black] negro
        [red] rojo
        [green] verde
        [orange] naranja
        [purple] morado
        [setup] se prepara la partida
        [turn-start] empieza un turno
        [before-draw] acaban las acciones
        [draw] se roba una carta
        [epidemic] llega una Epidemia
        [before-infect] empieza la infección
        [infect] se infectan ciudades
        [turn-end] acaba un turno
        [enter] un peón entra en una ciudad
        [treat] un jugador trata
        [build] se construye un centro
        [cure] se descubre una cura
        [eradicate] se erradica una enfermedad
        [outbreak] hay un brote
        [next-turn] llega el próximo turno
        [used] se usa
        [next-card] sale otra carta así
        [actions] acciones
        [hand-limit] límite de mano
        [cure-cards] cartas para una cura
        [infected-cards] cartas infectadas para una cura
        [treat-cubes] cubos tratados
        [cards-drawn] cartas robadas
        [infection-rate] tasa de infección
        [infect-cards] cartas de Infección
        [flip-cubes] cubos de una infección
        [epidemic-cubes] cubos de una Epidemia
        [mutation-cubes] cubos de una Mutación
        [outbreak-cubes] cubos de un brote
        [outbreak-steps] pasos del marcador de brotes
        [cubes] cubos
        [outbreaks] brotes
        [chains] brotes en cadena
        [crossing] el paso de cubos
        [eradication] erradicación
        [flights] vuelos
        [share] compartir
        [travel] viajar
        [events] eventos
        [entering] entrar
        [leaving] salir
        [top] de arriba
        [bottom] del fondo
        [cities] ciudades
        [stations] centros
        [players] jugadores
        [cards] cartas
        [supply] reserva
        [cures] curas
        [epidemics] Epidemias
        [rate] tasa de infección
        [turn] turno
        [deck] mazo de Juego
        [player] jugador
        [city] ciudad
        [table] mesa
        [infection] infección
        [leave] un peón sale de una ciudad
        [discard] se descarta una carta
        [keep] dejarlas
        [reorder] reordenarlas
        [discard-one] descartar una
        [piles] pilas de Epidemia
        [strain] cepa virulenta
        [quarantine] cuarentena
        [track] contador
        [cross] cruz
        [flag] bandera
        [flame] llama
        [person] persona
        [shield] escudo
        [skull] calavera
        [star] estrella
        [nearest] la más cercana
        [most] con más
        [fewest] con menos
        [any] cualquiera
        [in] entre
        [not] salvo
       *[other] { $word }
    }
workshop-word =
    { $id ->
        [power-action] Acción nueva
        [power-when] Cuando
        [power-change] Cambiar un número
        [power-forbid] Prohibir
        [power-price] Encarecer
        [power-prevent] Impedir
        [power-recipe] Otra cura
        [power-steer] Mover otros peones
        [power-share] Compartir libremente
        [power-ignore] Ignorar
        [power-like] Habilidades de
        [effect-add] Poner cubos
        [effect-spread] Extender cubos
        [effect-remove] Quitar cubos
        [effect-treat] Tratar
        [effect-cure] Descubrir una cura
        [effect-uncure] Perder una cura
        [effect-lose-cubes] Reducir la reserva
        [effect-move] Mover un peón
        [effect-build] Construir un centro
        [effect-demolish] Quitar centros
        [effect-mark] Poner un marcador
        [effect-unmark] Quitar un marcador
        [effect-discard] Descartar
        [effect-give] Dar una carta
        [effect-take] Coger un descarte
        [effect-draw] Robar cartas
        [effect-end] Anular una carta
        [effect-flip] Revelar una carta de Infección
        [effect-look] Mirar un mazo
        [effect-set-aside] Apartar cartas
        [effect-put-back] Devolver cartas
        [effect-intensify] Intensificar
        [effect-actions] Ganar acciones
        [effect-outbreaks] Mover el marcador de brotes
        [effect-win] Ganar la partida
        [effect-lose] Perder la partida
        [effect-choose] Elegir
        [effect-either] Una de varias
        [effect-roll] Tirar dados
        [effect-if] Si
        [effect-each] Por cada
        [effect-as] Estos jugadores hacen
        [effect-repeat] Repetir
        [cities-any] cualquier ciudad
        [cities-every] todas las ciudades
        [cities-here] tu ciudad
        [cities-that-city] esa ciudad
        [cities-card-city] la ciudad de la carta
        [cities-chosen-city] la ciudad elegida
        [cities-start] la primera ciudad
        [cities-linked] una ciudad conectada
        [cities-station] un centro
        [cities-infected] una ciudad infectada
        [cities-clean] una ciudad limpia
        [cities-flipped] una ciudad revelada
        [cities-port] un puerto
        [cities-linked-to] conectada con
        [cities-near] cerca de
        [cities-color] de color
        [cities-cubes] con cubos
        [cities-marker] con marcador
        [cities-pawn] con el peón de
        [cities-nth-flipped] revelada en el puesto
        [colors-any] cualquier color
        [colors-every] todos los colores
        [colors-that-color] ese color
        [colors-city-color] el color de esa ciudad
        [colors-card-color] el color de esa carta
        [colors-here-color] el color de tu ciudad
        [colors-chosen-color] el color elegido
        [colors-strain] la cepa virulenta
        [colors-cured] una enfermedad curada
        [colors-uncured] una enfermedad sin curar
        [colors-eradicated] una enfermedad erradicada
        [colors-of] el color de
        [colors-present] presente en
        [players-any] cualquier jugador
        [players-you] tú
        [players-current] el jugador activo
        [players-next] el siguiente jugador
        [players-that-player] ese jugador
        [players-chosen-player] el jugador elegido
        [players-owner] el dueño de la carta
        [players-everyone] todos
        [players-others] los demás
        [players-at] que está en
        [players-marker] con ficha
        [cards-any] cualquier carta
        [cards-city-card] una carta de Ciudad
        [cards-event] un evento
        [cards-that-card] esa carta
        [amount-all] todos
        [amount-turn] el turno entero
        [amount-count] el número de
        [amount-if] si
        [condition-here] estás en
        [condition-city] esa ciudad es
        [condition-color] ese color es
        [condition-you] eres
        [condition-player] ese jugador es
        [condition-card] esa carta es
        [condition-holds] tienes
        [condition-cured] hay cura para
        [condition-playing] el equipo tiene
        [condition-option] la partida tiene
        [condition-phase] el turno está en
        [condition-count] el número de
        [condition-not] no
        [condition-either] una de
       *[other] { $word }
    }
workshop-title = Taller
workshop-pitch = Crea tus propios roles, cartas y tableros. Juégalos, mídelos y compártelos.
workshop-start =
    { $kind ->
        [role] Un rol
        [event] Un evento
        [card] Una carta adversa
       *[other] Un tablero
    }
    .about =
        { $kind ->
            [role] Un miembro del equipo, con habilidades a tu gusto.
            [event] Una carta que se guarda y se juega cuando más ayuda.
            [card] Un problema que golpea en cuanto se roba.
            [board] Ciudades y conexiones, sobre fondo liso o costas reales.
            [action] Algo más que puede hacer cualquier jugador.
            [marker] Una pieza en ciudades, en jugadores o en un contador.
            [step] Un paso nuevo de cada turno, como una tirada de dados.
           *[other] Una opción que los jugadores pueden activar.
        }
workshop-kind =
    { $kind ->
        [role] Rol
        [event] Evento
        [card] Carta adversa
        [action] Acción
        [marker] Marcador
        [step] Paso
       *[other] Desafío
    }
workshop-new-name =
    { $kind ->
        [role] Rol { $number }
        [event] Evento { $number }
        [card] Revés { $number }
        [action] Acción { $number }
        [marker] Marcador { $number }
        [step] Paso { $number }
        [challenge] Desafío { $number }
        [dial] Parámetro { $number }
        [city] Ciudad { $number }
       *[other] Entrada { $number }
    }
workshop-new-pack = Mi paquete
workshop-copy-name = Mi { $name }
workshop-numbered = { $name } { $number }
workshop-start-empty = Empezar de cero
workshop-copy-card = Copiar una carta o un rol
workshop-open = Abrir un archivo
workshop-drafts = Tus borradores
workshop-shipped = Partir de una copia
workshop-delete = Borrar { $name }
    .warning = Este navegador tiene la única copia, salvo que lo hayas descargado o compartido.
    .confirm = Borrarlo
workshop-no-such-draft = Ese borrador no existe
    .advice = Los borradores se quedan en el navegador en que se crearon. Para mostrar uno en otro sitio, usa su pestaña Enviar.
workshop-back = Todos los borradores
workshop-return = Volver al taller
workshop-tab =
    .make = Crear
    .text = Texto
    .measure = Medir
    .share = Enviar
workshop-undo = Deshacer
workshop-redo = Rehacer
workshop-play = Jugar
    .with = Jugar con { $name }
workshop-trial = La mesa de prueba
workshop-players = Jugadores
workshop-epidemics = Epidemias
workshop-bots = Los bots ocupan las demás plazas
workshop-not-saved = Este navegador no guarda el borrador. Descárgalo desde la pestaña Enviar antes de irte.
workshop-too-long = El texto de un paquete puede tener { $count } caracteres.
workshop-outline = Lo que contiene el paquete
workshop-page =
    { $page ->
        [about] El paquete
        [numbers] Números y parámetros
        [rules] Reglas de la casa
       *[other] Tablero
    }
workshop-add-thing = Añadir
    .title = Añadir algo nuevo, o una copia
workshop-sound = Listo para jugar
workshop-problems =
    { $count ->
        [one] Un problema por arreglar
       *[other] { $count } problemas por arreglar
    }
workshop-has-problems = Tiene problemas
workshop-line = Línea { $line }
workshop-changes = Qué cambia en las reglas
workshop-as-yaml = El paquete en YAML
workshop-unreadable = El formulario no puede mostrar este texto hasta que sea YAML válido.
    .mend = Arreglar el texto
workshop-name = Nombre
workshop-name-taken = El nombre { $name } ya está en uso.
workshop-search = Buscar
workshop-nothing-fits = Aquí no hay nada que elegir.
workshop-choose = Elegir
workshop-yes = Sí
workshop-no = No
workshop-pill = { $label }: { $text }
workshop-row = { $label }, fila { $number }
workshop-add = Añadir
    .to = Añadir: { $label }
workshop-more = Más
    .of = Más: { $label }
workshop-remove = Quitar: { $label }
    .last = Quitar el último: { $label }
workshop-move-up = Subir: { $label }
workshop-clause =
    { $kind ->
        [power] Habilidad { $number }
       *[other] Efecto { $number }
    }
workshop-add-clause =
    { $kind ->
        [power] Añadir una habilidad
       *[other] Añadir un efecto
    }
workshop-joint =
    .and = y
    .or = o
workshop-a-number = Un número fijo
    .doc = El que tú escribas.
    .pill = fijo
workshop-add-or = O también…
    .doc = Conserva esto y deja que valga algo más.
workshop-add-and = Y además…
    .doc = Conserva esto y exige algo más.
workshop-narrow = Acotarlo…
    .doc = Conserva solo lo que cumpla algo más.
workshop-take-out = Quitarlo
    .doc = El resto se queda.
workshop-names =
    { $table ->
        [cities] Ciudades
        [colors] Colores
        [roles] Roles
        [cards] Cartas
        [verbs] Acciones y eventos
        [options] Opciones
        [settings] Ajustes
        [dials] Parámetros
        [markers] Marcadores
        [tags] Grupos de ciudades
        [rulesets] Reglamentos
       *[other] Paquetes
    }
workshop-tool = Herramienta
    .place = Colocar
    .link = Conectar
    .paint = Colorear
    .color = Color con el que dibujar
workshop-hint =
    { $tool ->
        [place] Toca el fondo para colocar una ciudad, y arrástrala para moverla. Con el teclado, las flechas la mueven y Supr la quita.
        [link] Toca dos ciudades, o arrastra de una a otra, para conectarlas. Repítelo para cortar la conexión.
       *[other] Elige un color arriba y toca las ciudades que deban tenerlo.
    }
workshop-ground = Fondo
    .plain = Fondo liso
    .coasts = Costas reales
workshop-board =
    .add = Añadir ciudad
    .preview = Vista previa
    .count =
        { $count ->
            [0] Aún no hay ciudades
            [one] Una ciudad
           *[other] { $count } ciudades
        }
    .needs = Un tablero tiene de { $fewest } a { $most } ciudades conectadas, de dos colores o más.
    .full = Un tablero tiene { $most } ciudades como mucho.
    .fit = Ajustar los números a este tablero
    .fit-about = Fija las cartas para una cura, los cubos, las manos y el límite de brotes para un tablero de este tamaño.
    .copy = Copiar el tablero del juego
    .links-itself = Conectar cada ciudad nueva con las más cercanas
workshop-town = { $name }, { $color }
    .name = El nombre de la ciudad
    .color = El color de la ciudad
    .link = Conectar con…
    .unlink = Cortar la conexión con { $name }
    .start = La partida empieza aquí
workshop-zoom =
    .in = Acercar
    .out = Alejar
    .all = Mostrar todas las ciudades
workshop-measure = Medir
    .title = ¿Qué fuerza tiene?
    .about = Un bot juega una partida tras otra con tu paquete y sin él. El primer veredicto tarda cerca de medio minuto, y se afianza a medida que llegan partidas.
    .what = Qué
    .pack = Todo el paquete
    .role = { $name }, frente a los roles de serie
    .against = Comparado con
    .waiting = Se están jugando las primeras partidas…
    .progress = { $games } de { $goal } partidas
    .stop = Parar
    .go-on = Seguir
    .stale = El paquete ha cambiado desde estas partidas. Vuelve a medir para ver el efecto.
    .caveat = El bot rápido jugó en { $players } plazas con { $epidemics } Epidemias, salvo que se variaran. Las personas juegan de otro modo, y quizá hallen usos que él no ve.
workshop-sweep = Variar un parámetro
    .none = Ninguno
    .low = De
    .high = A
workshop-bars =
    .game = Juego
    .won = Ganadas
    .interval = Intervalo del 95 %
    .games = Partidas
    .range = de { $low } a { $high }
workshop-unused = Lo que nunca se activó
    .about =
        { $count ->
            [0] Nada: todas las cláusulas hicieron algo en estas { $games } partidas.
            [one] Esta cláusula no hizo nada en { $games } partidas. Quizá no pueda, o el bot no le vea utilidad.
           *[other] Estas cláusulas no hicieron nada en { $games } partidas. Quizá no puedan, o el bot no les vea utilidad.
        }
workshop-link = Enviar un enlace
    .about = Muestra el paquete y ofrece jugarlo o copiarlo.
    .make = Crear un enlace
    .hint = Muestra el paquete tal como está ahora. Tras un cambio, crea otro enlace.
    .terms = Cualquiera que tenga el enlace puede abrirlo, y no se puede retirar. Este servidor guarda el paquete hasta que nadie lo abra en { $days } días. Caben hasta { $packs } paquetes, de hasta { $characters } caracteres cada uno.
workshop-file = Como archivo
    .about = Lo abren el taller, la preparación de una partida y la línea de órdenes.
    .download = Descargar
workshop-paper = En papel
    .about = Cartas para recortar, marcadores, las reglas y el tablero.
    .print = Imprimir
    .size = Tamaño del papel
    .a4 = A4
    .letter = Carta
workshop-shared = Un paquete para { $game }
    .copy = Copiar a mi taller
workshop-copy-of = Mi { $name }
workshop-builds-on = { $names }
workshop-too-few-cities =
    Una cura pide { $cards } cartas, pero el { $color ->
        [blue] azul
        [yellow] amarillo
        [black] negro
        [red] rojo
        [green] verde
       *[orange] naranja
    } solo tiene { $count ->
        [one] una ciudad
       *[other] { $count } ciudades
    }.
workshop-usual-roles = Cualquier rol de serie
    .game = la partida con roles de serie
workshop-game-with = la partida con { $role }
workshop-verdict =
    .early = Aún es pronto para saberlo.
    .blind = Estas partidas no permiten saberlo.
    .open = Aún no hay una diferencia clara.
    .alike = { $name } es casi igual de difícil que { $other }.
    .alike-role = { $name } es casi igual de fuerte que los roles de serie.
    .easier =
        { $size ->
            [maybe] { $name } parece más fácil que { $other }, pero puede ser cosa de la suerte.
            [little] { $name } es algo más fácil que { $other }.
            [far] { $name } es mucho más fácil que { $other }.
           *[plain] { $name } es más fácil que { $other }.
        }
    .harder =
        { $size ->
            [maybe] { $name } parece más difícil que { $other }, pero puede ser cosa de la suerte.
            [little] { $name } es algo más difícil que { $other }.
            [far] { $name } es mucho más difícil que { $other }.
           *[plain] { $name } es más difícil que { $other }.
        }
    .stronger =
        { $size ->
            [maybe] { $name } parece más fuerte que los roles de serie, pero puede ser cosa de la suerte.
            [little] { $name } es algo más fuerte que los roles de serie.
            [far] { $name } es mucho más fuerte que los roles de serie.
           *[plain] { $name } es más fuerte que los roles de serie.
        }
    .weaker =
        { $size ->
            [maybe] { $name } parece más débil que los roles de serie, pero puede ser cosa de la suerte.
            [little] { $name } es algo más débil que los roles de serie.
            [far] { $name } es mucho más débil que los roles de serie.
           *[plain] { $name } es más débil que los roles de serie.
        }
    .figures =
        { $sure ->
            [yes] La proporción de victorias difiere en { $gap } puntos.
           *[no] La proporción de victorias difiere en { $gap } puntos. Más partidas lo afinarán.
        }
workshop-swept =
    { $way ->
        [easier] Subir «{ $dial }» de { $low } a { $high } hace el juego más fácil.
        [harder] Subir «{ $dial }» de { $low } a { $high } hace el juego más difícil.
       *[open] Subir «{ $dial }» de { $low } a { $high } aún no muestra una diferencia clara.
    }
    .epidemics = Epidemias
workshop-sweep-needs-range = Un parámetro se varía de un número bajo a otro más alto.
workshop-too-slow = Este paquete le lleva demasiado tiempo al servidor. Pruébalo con la línea de órdenes.
workshop-still-measuring = Tienes { $count } mediciones en marcha. Para una, o espera a que termine.
workshop-measurement-gone = El servidor ya no tiene esta medición. Empieza otra.
workshop-shelf-full = Este servidor no tiene sitio para más paquetes compartidos. Envía el archivo.
workshop-sharing-too-quickly = Acabas de compartir muchos paquetes. Espera unos minutos, o envía el archivo.
workshop-no-such-pack = En este enlace no hay ningún paquete. Quizá esté mal escrito, o nadie lo haya abierto en { $days } días.

## The generated text of cards. No noun starts with "el", which "a" and "de" would have to join.

say-no-powers = No tiene habilidades.
say-named = { $name }: { $rule }
say-play-if = Juégalo solo si { $condition }.
say-current-player = El jugador activo hace esto:
say-adds = Añade { $things }.
say-leaves-out = Deja fuera { $things }.
say-for-good = A partir de ahora: { $powers }
say-until = Hasta el momento en que { $when }: { $powers }
say-ends = Al terminar: { $effects }
say-cleared = Se retiran todos cuando { $when }.
say-marker =
    { $on ->
        [table] Una cuenta que lleva la mesa.
        [player] Una ficha que tienen los jugadores.
       *[city] Un marcador para ciudades.
    }
say-reaches =
    { $on ->
        [table] Al llegar a { $count }: { $effects }
        [player] Cuando llegues a tener { $count }: { $effects }
       *[city] Cuando una ciudad llegue a tener { $count }: { $effects }
    }
say-charges = Cada uno tiene { $count } cargas.
say-supply =
    { $moves ->
        [yes] La reserva es de { $count } y, si no quedan, se toma uno de otra ciudad.
       *[no] La reserva es de { $count }.
    }
say-setup-cubes = Las primeras ciudades reciben { $value } cubos.
say-setup-rate = La tasa de infección pasa por { $value }.
say-setup-events-per-player =
    { $value ->
        [0] El mazo no tiene eventos.
        [1] El mazo tiene un evento por jugador, sacado al azar de entre todos.
       *[other] El mazo tiene { $value } eventos por jugador, sacados al azar de entre todos.
    }
say-setup-stations =
    { $value ->
        [1] Hay un centro de investigación.
       *[other] Hay { $value } centros de investigación.
    }
say-setup-start = El equipo empieza en { $value }, al azar.
say-goal-cures =
    { $count ->
        [0] No hace falta ninguna cura para ganar.
        [1] Basta una cura para ganar.
       *[other] Bastan { $count } curas para ganar.
    }
say-goal-if = El equipo solo gana si { $condition }.
say-action = Coste: { $terms }. { $body }
say-named-action = { $name } ({ $terms }): { $body }
say-cost =
    { $count ->
        [1] una acción
       *[other] { $count } acciones
    }
say-cost-free = gratis en tu turno
say-cost-anytime = gratis en cualquier momento
say-cost-turn = el turno entero
say-only-for = solo para { $who }
say-per-turn =
    { $count ->
        [1] una vez por turno
       *[other] { $count } veces por turno
    }
say-per-game =
    { $count ->
        [1] una vez por partida
       *[other] { $count } veces por partida
    }
say-pay-discard =
    { $count ->
        [1] Descarta { $cards }.
       *[other] Descarta { $count } veces { $cards }.
    }
say-pay-reveal = Muestra { $cards }, sin descartar.
say-pay-spend = Gasta { $count } × { $marker }.
say-choose =
    { $how ->
        [random] Elige al azar { $picks }.
        [may] Puedes elegir { $picks }, o parar.
        [perhaps] Puedes elegir también { $picks }.
       *[must] Elige { $picks }.
    }
say-by-chance = Elige al azar.
say-pick =
    { $where ->
        [card] { $value } de tu mano
        [discarded] { $value } de los descartes de Juego
       *[other] { $value }
    }
say-power-when =
    { $may ->
        [yes] Cuando { $cases }, puedes hacer esto: { $body }
       *[no] Cuando { $cases }: { $body }
    }
say-any-who = un jugador
say-any-city = una ciudad
say-any-color = una enfermedad
say-any-card = una carta
say-moment-setup = empieza la partida
say-moment-turn-start =
    { $own ->
        [yes] empieza tu turno
       *[no]
            { $has-who ->
                [yes] { $who } empieza un turno
               *[no] empieza un turno
            }
    }
say-moment-before-draw =
    { $own ->
        [yes] acaban tus acciones
       *[no] { $who } va a robar
    }
say-moment-draw =
    { $own ->
        [yes] robas { $card }
       *[no] { $who } roba { $card }
    }
say-moment-discard =
    { $own ->
        [yes] descartas { $card }
       *[no] { $who } descarta { $card }
    }
say-moment-epidemic = termina una Epidemia en { $city }
say-moment-before-infect =
    { $own ->
        [yes] empieza tu paso de Infectar
       *[no]
            { $has-who ->
                [yes] { $who } empieza un paso de Infectar
               *[no] empieza un paso de Infectar
            }
    }
say-moment-infect = el paso de Infectar alcanza { $city }
say-moment-turn-end =
    { $own ->
        [yes] acaba tu turno
       *[no]
            { $has-who ->
                [yes] { $who } acaba un turno
               *[no] acaba el turno
            }
    }
say-moment-enter =
    { $own ->
        [yes] entras en { $city }
       *[no] { $who } entra en { $city }
    }
say-moment-leave =
    { $own ->
        [yes] has salido de { $city }
       *[no] { $who } ha salido de { $city }
    }
say-moment-treat =
    { $own ->
        [yes] tratas { $color }
       *[no] { $who } trata { $color }
    }
say-moment-build =
    { $own ->
        [yes] construyes un centro
       *[no]
            { $has-who ->
                [yes] { $who } construye un centro
               *[no] se construye un centro
            }
    }
say-moment-cure =
    { $own ->
        [yes] curas { $color }
       *[no]
            { $has-who ->
                [yes] { $who } cura { $color }
               *[no] se cura { $color }
            }
    }
say-moment-eradicate = se erradica { $color }
say-moment-outbreak = hay un brote en { $city }
say-moment-move =
    { $own ->
        [yes] has usado { $move }
       *[no] { $who } ha usado { $move }
    }
say-moment-next-turn = empieza el siguiente turno del jugador activo
say-moment-used = esta carta ha actuado una vez
say-moment-next-card = se roba la siguiente carta de su tipo
say-case-who = para { $value }
say-case-city =
    { $journey ->
        [yes] hacia { $value }
       *[no] en { $value }
    }
say-case-color = en el caso de { $value }
say-case-card = con { $value }
say-case-from = desde { $value }
say-case-if = si { $value }
say-rule =
    { $plain ->
        [yes] { $rule }.
       *[no] { $rule } { $cases }.
    }
say-how-many =
    { $how ->
        [more] { say-number } más
        [less] { say-number } menos
       *[to] { say-number }
    }
say-number =
    { $count ->
        [all] todos
       *[other] { $count }
    }
say-many-actions =
    { $count ->
        [1] una acción
        [all] todas las acciones
       *[other] { $count } acciones
    }{ $how ->
        [more] { " " }más
        [less] { " " }menos
       *[to] { "" }
    }
say-many-cards =
    { $count ->
        [1] una carta
        [all] todas las cartas
       *[other] { $count } cartas
    }{ $how ->
        [more] { " " }más
        [less] { " " }menos
       *[to] { "" }
    }
say-many-cubes =
    { $count ->
        [1] un cubo
        [all] todos los cubos
       *[other] { $count } cubos
    }{ $how ->
        [more] { " " }más
        [less] { " " }menos
       *[to] { "" }
    }
say-many-steps =
    { $count ->
        [1] un paso
        [all] todos los pasos
       *[other] { $count } pasos
    }{ $how ->
        [more] { " " }más
        [less] { " " }menos
       *[to] { "" }
    }
say-level =
    { $how ->
        [more] sube en { $count }
        [less] baja en { $count }
       *[to] es { $count }
    }
say-change-actions =
    { $own ->
        [yes] Tienes { say-many-actions } en cada turno
       *[no]
            { $has-who ->
                [yes] Para { $who }, un turno tiene { say-many-actions }
               *[no] Un turno tiene { say-many-actions }
            }
    }
say-change-hand-limit =
    { $own ->
        [yes] Tu límite de mano { say-level }
       *[no]
            { $has-who ->
                [yes] Para { $who }, el límite de mano { say-level }
               *[no] El límite de mano { say-level }
            }
    }
say-change-cure-cards =
    { $own ->
        [yes] Necesitas { say-many-cards } para descubrir una cura
       *[no]
            { $has-who ->
                [yes] Para { $who }, una cura pide { say-many-cards }
               *[no] Una cura pide { say-many-cards }
            }
    }
say-change-infected-cards =
    { $own ->
        [yes] Tus curas piden { say-many-cards } de ciudades con la enfermedad
       *[no]
            { $has-who ->
                [yes] Para { $who }, una cura pide { say-many-cards } de ciudades con la enfermedad
               *[no] Una cura pide { say-many-cards } de ciudades con la enfermedad
            }
    }
say-change-treat-cubes =
    { $own ->
        [yes] Quitas { say-many-cubes } al tratar
       *[no]
            { $has-who ->
                [yes] Para { $who }, tratar quita { say-many-cubes }
               *[no] Tratar quita { say-many-cubes }
            }
    }
say-change-cards-drawn =
    { $own ->
        [yes] Robas { say-many-cards } en el paso de Robar
       *[no]
            { $has-who ->
                [yes] Para { $who }, el paso de Robar da { say-many-cards }
               *[no] El paso de Robar da { say-many-cards }
            }
    }
say-change-infection-rate = La tasa de infección { say-level }
say-change-infect-cards = El paso de Infectar revela { say-many-cards }
say-change-flip-cubes = Una carta del paso de Infectar pone { say-many-cubes }
say-change-epidemic-cubes = Una Epidemia pone { say-many-cubes }
say-change-mutation-cubes = Una carta de Mutación pone { say-many-cubes }
say-change-outbreak-cubes = En un brote, cada ciudad conectada recibe { say-many-cubes }
say-change-outbreak-steps = En un brote, el marcador avanza { say-many-steps }
say-power-forbid = { say-pawn } usar { $value }
say-moves-flights = vuelos
say-moves-share = Dar o Coger
say-moves-travel = ninguna forma de viajar
say-moves-events = eventos
say-somewhere =
    { $has-city ->
        [yes] { $city }
       *[no] ninguna ciudad
    }
say-power-bar =
    { $how ->
        [entering] { say-pawn } entrar en { say-somewhere }
        [leaving] { say-pawn } salir de { say-somewhere }
       *[both] { say-pawn } entrar ni salir de { say-somewhere }
    }
say-pawn =
    { $own ->
        [yes] No puedes
       *[no]
            { $has-who ->
                [yes] Para { $who } no está permitido
               *[no] Nadie puede
            }
    }
say-power-price =
    { $own ->
        [yes] Te cuesta { $actions } acciones usar { $value }
       *[no] Cuesta { $actions } acciones usar { $value }
    }
say-prevent-cubes =
    { $has-city ->
        [yes] No se pone ningún cubo en { $city }
       *[no] No se pone ningún cubo
    }
say-prevent-crossing =
    { $has-city ->
        [yes] Ningún cubo cruza una conexión hacia o desde { $city }
       *[no] Ningún cubo cruza una conexión
    }
say-prevent-outbreaks =
    { $has-city ->
        [yes] No hay brotes en { $city }
       *[no] No hay brotes
    }
say-prevent-chains =
    { $has-city ->
        [yes] Ningún brote provoca otro en { $city }
       *[no] Ningún brote provoca otro
    }
say-prevent-eradication = Nunca se erradica ninguna enfermedad
say-spends = Cada carta de Infección que se detiene gasta 1 × { $marker }, o una de sus cargas.
say-power-recipe =
    { $has-instead ->
        [yes] { say-recipe-instead }
       *[no] { say-recipe-also }
    }
say-recipe-instead =
    { $own ->
        [yes] Solo curas con { $cards }, en { $where }
       *[no] Una cura pide { $cards }, en { $where }
    }
say-recipe-also =
    { $own ->
        [yes] También puedes curar con { $cards }, en { $where }
       *[no] También se puede descubrir una cura con { $cards }, en { $where }
    }
say-recipe-pairs = Dos cartas de Ciudad de otro color pueden valer por una carta.
say-recipe-usual = las cartas habituales
say-recipe-station = una ciudad con centro de investigación
say-recipe-own =
    { $count ->
        [1] una carta de Ciudad de su color
       *[other] { $count } cartas de Ciudad de su color
    }
say-recipe-each-other =
    { $count ->
        [1] una de cada uno de los otros colores
       *[other] { $count } de cada uno de los otros colores
    }
say-recipe-any =
    { $count ->
        [1] una carta de Ciudad cualquiera
       *[other] { $count } cartas de Ciudad cualesquiera
    }
say-power-steer = Puedes mover a { $value } por los medios normales, como si el peón fuera tuyo
say-power-share = Puedes dar la carta de { $value } a un jugador de tu ciudad, que también puede cogerla
say-power-ignore =
    { $own ->
        [yes] Puedes ignorar lo que prohíbe { $value }
       *[no] Un jugador puede ignorar lo que prohíbe { $value }
    }
say-power-like = Tienes las mismas habilidades que { $value }
say-cubes =
    { $has-color ->
        [yes]
            { $value ->
                [1] un { say-cube-of }
                [all] todos los { say-cubes-of-color }
               *[other] { $value } { say-cubes-of-color }
            }
       *[no]
            { $value ->
                [1] un cubo
                [all] todos los cubos de un color
               *[other] { $value } cubos
            }
    }
say-cube-of =
    { $plain-color ->
        [yes] cubo { $color }
       *[no] cubo de { $color }
    }
say-cubes-of-color =
    { $plain-color ->
        [yes]
            cubos { $color ->
                [azul] azules
                [amarillo] amarillos
                [negro] negros
                [rojo] rojos
                [verde] verdes
                [morado] morados
               *[other] de color { $color }
            }
       *[no] cubos de { $color }
    }
say-effect-add = Pon { say-cubes } en { $to }{ say-revive }.
say-revive =
    { $has-revive ->
        [yes] , aunque la enfermedad esté erradicada
       *[no] { "" }
    }
say-effect-spread = Envía { say-cubes } por cada conexión de { $from }.
say-effect-remove = Quita { say-cubes } de { $from }.
say-effect-treat =
    { $has-color ->
        [yes] Trata { $color } en { $value }.
       *[no] Trata una enfermedad en { $value }.
    }
say-effect-cure = Descubre la cura para { $value }.
say-effect-uncure = Se pierde la cura para { $value }.
say-effect-lose-cubes = Retira { say-cubes } de la reserva para siempre.
say-effect-move =
    { $alone ->
        [yes] Ve a { $to }.
       *[no] Mueve a { $value } hasta { $to }.
    }
say-effect-build = Construye un centro en { $value }.
say-effect-demolish = Quita el centro de { $value }.
say-markers =
    { $has-count ->
        [yes]
            { $count ->
                [all] todas las fichas «{ $value }»
                [1] una ficha «{ $value }»
               *[other] { $count } fichas «{ $value }»
            }
       *[no] una ficha «{ $value }»
    }
say-effect-mark =
    { $has-city ->
        [yes] Pon { say-markers } en { $city }.
       *[no]
            { $has-player ->
                [yes] Da { say-markers } a { $player }.
               *[no] Añade { say-markers }.
            }
    }
say-effect-unmark =
    { $has-city ->
        [yes] Quita { say-markers } de { $city }.
       *[no]
            { $has-player ->
                [yes] Quita { say-markers } a { $player }.
               *[no] Quita { say-markers }.
            }
    }
say-effect-discard =
    { $count ->
        [1] Descarta { $value }.
        [all] Descarta toda carta que sea { $value }.
       *[other] Descarta { $count } veces { $value }.
    }
say-effect-give = Da { $value } a { $to }.
say-effect-take =
    { $has-from ->
        [yes] Coge { $value } de la mano de { $from }, que la elige.
       *[no] Coge { $value } de los descartes de Juego.
    }
say-effect-draw =
    { $keep ->
        [yes]
            { $value ->
                [1] Roba una carta de Juego, salvo que sea de las que actúan al robarse.
               *[other] Roba { $value } cartas de Juego, y para antes de una que actúe al robarse.
            }
       *[no]
            { $value ->
                [1] Descarta la primera carta de Juego, salvo que sea de las que actúan al robarse.
               *[other] Descarta las { $value } primeras cartas de Juego, y para antes de una que actúe al robarse.
            }
    }
say-effect-end = Anula { $value } en vigor, que no sea un evento.
say-effect-flip =
    { $value ->
        [bottom] Descarta la carta de Infección del fondo y busca su ciudad.
       *[top] Descarta la primera carta de Infección y busca su ciudad.
    }
say-top-cards =
    Mira las { $value } primeras cartas del mazo de { $deck ->
        [player] Juego
       *[infection] Infección
    }
say-effect-look =
    { $then ->
        [reorder] { say-top-cards } y devuélvelas en cualquier orden.
        [discard-one] { say-top-cards } y descarta una sin efecto.
       *[keep] { say-top-cards }.
    }
say-effect-set-aside = Aparta la carta de Infección descartada de { $value }.
say-effect-put-back = Descarta la carta de Infección de { $value }, si estaba apartada.
say-effect-intensify = Baraja los descartes de Infección y ponlos encima.
say-actions =
    { $value ->
        [1] una acción
       *[other] { $value } acciones
    }
say-effect-actions =
    { $less ->
        [yes] El jugador activo pierde { say-actions }.
       *[no] El jugador activo gana { say-actions }.
    }
say-effect-outbreaks =
    { $less ->
        [yes] El marcador de brotes retrocede { $value }.
       *[no] El marcador de brotes avanza { $value }.
    }
say-effect-lose = El equipo pierde.
say-effect-win = El equipo gana.
say-effect-either = Haz una de estas cosas. { $value }
say-effect-roll = Tira { $value }. { $results }
say-dice =
    { $sides ->
        [6]
            { $count ->
                [1] un dado
               *[other] { $count } dados
            }
       *[other]
            { $count ->
                [1] un dado de { $sides } caras
               *[other] { $count } dados de { $sides } caras
            }
    }
say-result = Con { $total }: { $effects }
say-effect-if =
    { $has-else ->
        [yes]
            { $last ->
                [yes] Si { $value }: { $then } Si no: { $else }
               *[no] (Si { $value }: { $then } Si no: { $else })
            }
       *[no]
            { $last ->
                [yes] Si { $value }: { $then }
               *[no] (Si { $value }: { $then })
            }
    }
say-effect-guarded =
    { $last ->
        [yes] Si { $condition }: { $effect }
       *[no] (Si { $condition }: { $effect })
    }
say-list =
    { $last ->
        [yes] { $do }
       *[no] ({ $do })
    }
say-effect-each = Para { $value }: { say-list }
say-effect-as = Por turno, { $value } hace esto: { say-list }
say-effect-repeat = Haz esto { $value } veces: { say-list }
say-is =
    { $negated ->
        [yes] que no sea { $value }
       *[no] que sea { $value }
    }
say-most =
    { $negated ->
        [yes] sin el mayor número de { $what }
       *[no] con el mayor número de { $what }
    }
say-fewest =
    { $negated ->
        [yes] sin el menor número de { $what }
       *[no] con el menor número de { $what }
    }
say-of-cubes = cubos{ say-cubes-of }
say-of-players = peones
say-of-cards = cartas
say-of-supply = cubos en la reserva
say-some-cities =
    { $how ->
        [each] cada ciudad { $rule }
        [all] toda ciudad { $rule }
       *[a] una ciudad { $rule }
    }
say-city-of = la ciudad de { $value }
say-colored =
    { $how ->
        [each] cada ciudad de color { $value }
        [all] las ciudades de color { $value }
       *[a] cualquier ciudad de color { $value }
    }
say-cities-here = tu ciudad
say-cities-that-city = esa ciudad
say-cities-card-city = la ciudad de esa carta
say-cities-chosen-city = la ciudad elegida
say-cities-start = la ciudad de salida
say-cities-any =
    { $negated ->
        [yes] fuera del tablero
       *[no] del tablero
    }
    .noun =
        { $how ->
            [each] cada ciudad
            [all] todas las ciudades
           *[a] cualquier ciudad
        }
say-cities-linked =
    { $negated ->
        [yes] no conectada con la tuya
       *[no] conectada con la tuya
    }
    .noun =
        { $how ->
            [each] cada ciudad conectada con la tuya
            [all] las ciudades conectadas con la tuya
           *[a] una ciudad conectada con la tuya
        }
say-cities-station =
    { $negated ->
        [yes] sin centro
       *[no] con centro
    }
say-cities-infected =
    { $negated ->
        [yes] sin cubos
       *[no] con algún cubo
    }
say-cities-clean =
    { $negated ->
        [yes] con algún cubo
       *[no] sin cubos
    }
say-cities-flipped =
    cuya carta de Infección { $negated ->
        [yes] no esté
       *[no] esté
    } descartada
say-cities-port =
    { $negated ->
        [yes] sin puerto
       *[no] con puerto
    }
say-cities-linked-to =
    { $negated ->
        [yes] no conectada con { $value }
       *[no] conectada con { $value }
    }
say-cities-near =
    { $negated ->
        [yes] a más de { say-links } de { $value }
       *[no] a { say-links } o menos de { $value }
    }
say-links =
    { $within ->
        [1] una conexión
       *[other] { $within } conexiones
    }
say-cities-nearest =
    { $negated ->
        [yes] que no sea { $value } lo más cerca posible de la tuya
       *[no] que sea { $value }, lo más cerca posible de la tuya
    }
    .noun =
        { $how ->
            [each] cada una de las ciudades más cercanas { $rule }
            [all] las ciudades más cercanas { $rule }
           *[a] la ciudad más cercana { $rule }
        }
say-cities-color =
    { $negated ->
        [yes] que no sea { say-of-color }
       *[no] { say-of-color }
    }
say-of-color =
    { $named ->
        [yes] de color { $value }
       *[no] del color de { $value }
    }
say-cities-cubes =
    { $some ->
        [yes]
            { $negated ->
                [yes] sin cubos{ say-cubes-of }
               *[no] con algún cubo{ say-cubes-of }
            }
       *[no]
            { $negated ->
                [yes] sin { $value } cubos{ say-cubes-of }
               *[no] con { $value } cubos{ say-cubes-of }
            }
    }
say-cubes-of =
    { $has-of ->
        [yes] { " " }de { $of }
       *[no] { "" }
    }
say-cities-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] sin { $value }
               *[no] con { $value }
            }
       *[no]
            { $negated ->
                [yes] sin { $value } en { $count }
               *[no] con { $value } en { $count }
            }
    }
say-cities-pawn =
    { $negated ->
        [yes] donde no esté { $value }
       *[no] donde esté { $value }
    }
say-cities-nth-flipped =
    { $negated ->
        [yes] no revelada en el puesto { $value }
       *[no] revelada en el puesto { $value }
    }
say-some-colors =
    { $how ->
        [each] cada enfermedad { $rule }
       *[a] una enfermedad { $rule }
    }
say-colors-that-color = esa enfermedad
say-colors-city-color = la enfermedad de esa ciudad
say-colors-card-color = la enfermedad de esa carta
say-colors-here-color = la enfermedad de tu ciudad
say-colors-chosen-color = la enfermedad elegida
say-colors-strain = la cepa
say-colors-any =
    { $negated ->
        [yes] que no esté en juego
       *[no] en juego
    }
    .noun =
        { $how ->
            [each] cada enfermedad
           *[a] cualquier enfermedad
        }
say-colors-cured =
    { $negated ->
        [yes] sin curar
       *[no] curada
    }
say-colors-uncured =
    { $negated ->
        [yes] curada
       *[no] sin curar
    }
say-colors-eradicated =
    { $negated ->
        [yes] sin erradicar
       *[no] erradicada
    }
say-colors-of =
    { $negated ->
        [yes] que no sea del color de { $value }
       *[no] del color de { $value }
    }
say-colors-present =
    { $negated ->
        [yes] sin cubos en { $value }
       *[no] con algún cubo en { $value }
    }
say-some-players =
    { $how ->
        [each] cada jugador { $rule }
       *[a] un jugador { $rule }
    }
say-other-players =
    { $how ->
        [each] todo otro jugador { $rule }
       *[a] otro jugador { $rule }
    }
say-players-you = tu personaje
say-players-current = quien tiene el turno
say-players-next = quien juega después
say-players-that-player = ese jugador
say-players-chosen-player = la persona elegida
say-players-owner = quien jugó esta carta
say-players-any =
    { $negated ->
        [yes] que no esté en la partida
       *[no] de la partida
    }
    .noun =
        { $how ->
            [each] cada jugador
           *[a] cualquier jugador
        }
say-players-everyone =
    { $negated ->
        [yes] que no esté en la partida
       *[no] de la partida
    }
    .noun =
        { $how ->
            [each] cada jugador
           *[a] cualquier jugador
        }
say-players-others =
    { $negated ->
        [yes] que seas tú
       *[no] que no seas tú
    }
    .noun =
        { $how ->
            [each] cada uno de los demás jugadores
           *[a] otro jugador
        }
say-players-at =
    { $negated ->
        [yes] que no esté en { $value }
       *[no] que esté en { $value }
    }
say-players-marker =
    { $some ->
        [yes]
            { $negated ->
                [yes] sin { $value }
               *[no] con { $value }
            }
       *[no] { say-cities-marker }
    }
say-cards-any = una carta
say-cards-city-card = una carta de Ciudad
say-cards-event = un evento
say-cards-that-card = esa carta
say-cards-of = la carta de { $value }
say-cards-colored =
    { $plain ->
        [yes] una carta de Ciudad de color { $value }
       *[no] una carta de Ciudad del color de { $value }
    }
say-range =
    { $how ->
        [or-more] { $least } o más
        [up-to] como mucho { $most }
        [between] entre { $least } y { $most }
       *[exactly] { $least }
    }
say-amount =
    { $value ->
        [all] todos
       *[other] { $value }
    }
say-amount-if = { $then } si { $condition }, y si no, { $otherwise }
say-amount-count =
    { $how ->
        [times] { $times } veces { $value }
        [plus] { $value } más { $plus }
        [times-plus] { $times } veces { $value }, más { $plus }
       *[plain] { $value }
    }
say-amount-inline = ({ $value })
say-unknown = { $letter } es { $value }.
say-count-cubes = la cantidad de cubos
say-count-cities = la cantidad de ciudades
say-count-stations = la cantidad de centros
say-count-players = la cantidad de jugadores
say-count-cards =
    { $own ->
        [yes] la cantidad de cartas de tu mano
       *[no] la cantidad de cartas en mano
    }
say-count-supply = la reserva de cubos
say-count-cures = la cantidad de curas
say-count-outbreaks = la cantidad de brotes
say-count-epidemics = la cantidad de Epidemias que han salido
say-count-rate = la tasa de infección
say-count-actions = la cantidad de acciones restantes
say-count-turn = el número de este turno
say-count-deck = la cantidad de cartas del mazo de Juego
say-count-marker = la cuenta de { $marker }
say-counted-of = de { $value }
say-counted-in = en { $value }
say-counted-who = para { $value }
say-condition-here = estás en { $value }
say-condition-city = esa ciudad es { $value }
say-condition-color = esa enfermedad es { $value }
say-condition-player = ese jugador es { $value }
say-condition-you =
    { $negated ->
        [yes] no eres { $value }
       *[no] eres { $value }
    }
say-condition-card =
    { $negated ->
        [yes] esa carta no es { $value }
       *[no] esa carta es { $value }
    }
say-condition-holds =
    { $negated ->
        [yes] no tienes { $value }
       *[no] tienes { $value }
    }
say-condition-cured =
    { $negated ->
        [yes] no hay cura para { $value }
       *[no] hay cura para { $value }
    }
say-condition-playing =
    { $negated ->
        [yes] { $value } no está en el equipo
       *[no] { $value } está en el equipo
    }
say-condition-option =
    { $negated ->
        [yes] no se juega con { $value }
       *[no] se juega con { $value }
    }
say-condition-phase =
    { $negated ->
        [yes] no es { say-phase }
       *[no] es { say-phase }
    }
say-phase =
    { $value ->
        [draw] el momento de robar
        [before-infect] justo antes de un paso de Infectar
        [infect] el paso de Infectar
       *[actions] el momento de las acciones
    }
say-condition-count =
    { $negated ->
        [yes] { $value } no es { $is }
       *[no] { $value } es { $is }
    }

## Cities, diseases and the shipped packs

written-the-world = El mundo
written-algiers = Argel
written-atlanta = Atlanta
written-baghdad = Bagdad
written-bangkok = Bangkok
written-beijing = Pekín
written-bogota = Bogotá
written-buenos-aires = Buenos Aires
written-cairo = El Cairo
written-chennai = Chennai
written-chicago = Chicago
written-delhi = Delhi
written-essen = Essen
written-ho-chi-minh-city = Ciudad Ho Chi Minh
written-hong-kong = Hong Kong
written-istanbul = Estambul
written-jakarta = Yakarta
written-johannesburg = Johannesburgo
written-karachi = Karachi
written-khartoum = Jartum
written-kinshasa = Kinshasa
written-kolkata = Calcuta
written-lagos = Lagos
written-lima = Lima
written-london = Londres
written-los-angeles = Los Ángeles
written-madrid = Madrid
written-manila = Manila
written-mexico-city = Ciudad de México
written-miami = Miami
written-milan = Milán
written-montreal = Montreal
written-moscow = Moscú
written-mumbai = Bombay
written-new-york = Nueva York
written-osaka = Osaka
written-paris = París
written-riyadh = Riad
written-san-francisco = San Francisco
written-santiago = Santiago
written-sao-paulo = São Paulo
written-seoul = Seúl
written-shanghai = Shanghái
written-st-petersburg = San Petersburgo
written-sydney = Sídney
written-taipei = Taipéi
written-tehran = Teherán
written-tokyo = Tokio
written-washington = Washington
written-quarantine-markers-63-is-no-limit = Marcadores de cuarentena (63 es sin límite)
written-actions-a-quarantine-0-is-the-turn = Acciones por cuarentena (0 es el turno)
written-purple-cubes-on-a-roll-of-2 = Cubos morados al sacar un 2
written-purple-cubes-on-a-roll-of-3 = Cubos morados al sacar un 3
written-purple-cubes-on-a-roll-of-11 = Cubos morados al sacar un 11
written-purple-cubes-on-a-roll-of-12 = Cubos morados al sacar un 12
written-contagious-purple = Morado contagioso
written-an-incurable-purple-disease-spreads-by-dice-and-you-may-seal-cities-off = Una enfermedad morada incurable se extiende con dados, y puedes aislar ciudades.
written-quarantine = Cuarentena
written-purple-may-remain = El morado puede quedar
written-four-cures-win-even-with-purple-on-the-board = Con cuatro curas se gana, aunque haya morado en el tablero.
written-no-quarantines = Sin cuarentenas
written-no-city-can-be-sealed = No se puede aislar ninguna ciudad.
written-while-a-city-is-sealed-only-the-medic-enters-or-leaves-it = Mientras una ciudad está aislada, solo el Médico entra o sale de ella.
written-a-quarantine-keeps-color-out-of-city = Una cuarentena impide que el { $color } entre en { $city }.
written-a-quarantine-prevents-an-outbreak-of-color-in-city = Una cuarentena evita un brote de { $color } en { $city }.
written-you-can-seal-your-own-city-or-a-linked-one-if-it-is-open-and-a-marker-is-left = Puedes aislar tu ciudad o una conectada, si está abierta y queda algún marcador.
written-seal-city-off = Aislar { $city }
written-you-seals-city-off = { $you } aísla { $city }.
written-lift-quarantine = Levantar cuarentena
written-only-a-sealed-city-s-quarantine-can-be-lifted = Solo se puede levantar la cuarentena de una ciudad aislada.
written-lift-the-quarantine-of-city = Levantar la cuarentena de { $city }
written-you-lifts-the-quarantine-of-city = { $you } levanta la cuarentena de { $city }.
written-roll-for-purple = Tirada del morado
written-spread = Extender
written-let-purple-spread-to-city = Extender el morado a { $city }
written-you-lets-purple-spread-to-city = { $you } deja que el morado se extienda a { $city }.
written-roll-the-dice = Tirar los dados
written-iberia = Iberia
written-a-coruna = A Coruña
written-albacete = Albacete
written-albufeira = Albufeira
written-alicante = Alicante
written-almeria = Almería
written-andorra-la-vella = Andorra la Vieja
written-badajoz = Badajoz
written-barcelona = Barcelona
written-bilbao = Bilbao
written-braga = Braga
written-burgos = Burgos
written-caceres = Cáceres
written-cadiz = Cádiz
written-cartagena = Cartagena
written-ciudad-real = Ciudad Real
written-coimbra = Coímbra
written-cordoba = Córdoba
written-cuenca = Cuenca
written-evora = Évora
written-gibraltar = Gibraltar
written-gijon = Gijón
written-girona = Girona
written-granada = Granada
written-huelva = Huelva
written-huesca = Huesca
written-jaen = Jaén
written-leon = León
written-lisboa = Lisboa
written-malaga = Málaga
written-ourense = Ourense
written-palma-de-mallorca = Palma de Mallorca
written-pamplona = Pamplona
written-porto = Oporto
written-salamanca = Salamanca
written-san-sebastian = San Sebastián
written-santander = Santander
written-santiago-de-compostela = Santiago de Compostela
written-sevilla = Sevilla
written-soria = Soria
written-tarragona = Tarragona
written-teruel = Teruel
written-toledo = Toledo
written-valencia = Valencia
written-valladolid = Valladolid
written-vigo = Vigo
written-vitoria = Vitoria
written-zaragoza = Zaragoza
written-cholera = Cólera
written-typhus = Tifus
written-yellow-fever = Fiebre amarilla
written-malaria = Malaria
written-in-the-lab = En el laboratorio
written-four-roles-three-events-two-more-virulent-strain-cards-and-worldwide-panic = Cuatro roles, tres eventos, dos cartas más de Cepa virulenta y Pánico mundial.
written-worldwide-panic = Pánico mundial
written-mutation-with-purple-on-the-board-from-the-start-and-harder-to-cure = Mutación, con el morado en el tablero desde el principio y más difícil de curar.
written-field-director = Director de campo
written-treat-nearby = Tratar cerca
written-direct-a-pawn = Dirigir un peón
written-send-player-to-city = Enviar a { $player } a { $city }
written-you-sends-player-to-city = { $you } envía a { $player } a { $city }.
written-local-liaison = Enlace local
written-liaise = Enlazar
written-give-card-to-player = Dar { $card } a { $player }
written-you-offers-card-to-player = { $you } ofrece { $card } a { $player }.
written-pilot = Piloto
written-airhop = Salto aéreo
written-virologist = Viróloga
written-inoculate = Inocular
written-infection-zone-ban = Zona de infección vetada
written-improved-sanitation = Mejor saneamiento
written-sequencing-breakthrough = Avance en la secuenciación
written-highly-contagious = Muy contagiosa
written-resistant-to-treatment = Resistente al tratamiento
written-introductory = Iniciación
written-standard = Normal
written-original = Original
written-heroic = Heroica
written-northern-seas = Mares del Norte
written-aberdeen = Aberdeen
written-amsterdam = Ámsterdam
written-bergen = Bergen
written-berlin = Berlín
written-copenhagen = Copenhague
written-dublin = Dublín
written-frankfurt = Fráncfort
written-gdansk = Gdańsk
written-glasgow = Glasgow
written-hamburg = Hamburgo
written-helsinki = Helsinki
written-manchester = Mánchester
written-oslo = Oslo
written-plymouth = Plymouth
written-prague = Praga
written-rennes = Rennes
written-reykjavik = Reikiavik
written-riga = Riga
written-stavanger = Stavanger
written-stockholm = Estocolmo
written-torshavn = Tórshavn
written-warsaw = Varsovia
written-a-short-game-on-24-cities-around-the-north-sea-and-the-baltic-with-three-diseases = Una partida corta en 24 ciudades del mar del Norte y el Báltico, con tres enfermedades.
written-state-of-emergency = Estado de emergencia
written-three-roles-and-three-events-with-quarantine-markers-and-emergency-events-as-challenges = Tres roles y tres eventos, con los marcadores de cuarentena y los Eventos de emergencia como desafíos.
written-quarantine-markers = Marcadores de cuarentena
written-markers-that-each-stop-two-infections-with-the-colonel-and-local-initiative = Marcadores que detienen dos infecciones cada uno, con el Coronel e Iniciativa local.
written-quarantine-marker = Marcador de cuarentena
written-emergency-events = Eventos de emergencia
written-a-mishap-lies-in-each-epidemic-s-pile-there-are-six-and-so-at-most-six-epidemics = Hay un percance en la pila de cada Epidemia. Son seis, así que caben seis Epidemias como mucho.
written-first-responder = Socorrista
written-respond = Acudir
written-go-to-the-station-in-city = Ir al centro de { $city }
written-you-goes-to-the-station-in-city = { $you } va al centro de { $city }.
written-gene-splicer = Genetista
written-pharmacist = Farmacéutica
written-prescribe = Recetar
written-dispense = Dispensar
written-resource-planning = Planificación de recursos
written-advance-team = Avanzadilla
written-infection-rumor = Rumor de infección
written-colonel = Coronel
written-order-a-quarantine = Ordenar cuarentena
written-local-initiative = Iniciativa local
written-impose-a-quarantine = Imponer cuarentena
written-cdc-planes-grounded = Aviones del CDC en tierra
written-limited-options = Opciones limitadas
written-patient-zero = Paciente cero
written-containment-failure = Fallo de contención
written-widespread-panic = Pánico generalizado
written-disease-hot-spot = Foco de enfermedad

## The workshop's menus

explained-all-cities-to-pick-84b78c37 = Todas las ciudades, para elegir una o comprobarla.
explained-all-cities-for-an-2683a384 = Todas las ciudades, para un efecto en cada una.
explained-these-cities-narrowed-by-65b95338 = Estas ciudades, acotadas por lo que haya al lado.
explained-all-cities-but-these-8317c5fd = Todas las ciudades salvo estas.
explained-your-city-54d56aa9 = Tu ciudad.
explained-the-city-last-picked-c8470e25 = La última ciudad elegida, o la que nombra el desencadenante.
explained-the-city-on-that-f8761a3d = La ciudad de esa carta.
explained-the-city-picked-when-2978b72a = La ciudad elegida cuando esta carta duradera entró en vigor.
explained-the-board-s-first-3b30b447 = La primera ciudad del tablero.
explained-the-cities-linked-to-8e4ac2ea = Las ciudades conectadas con la tuya.
explained-the-cities-with-a-91625694 = Las ciudades con centro de investigación u hospital.
explained-the-cities-with-a-b448849f = Las ciudades con algún cubo.
explained-the-cities-with-no-b8d3c6a2 = Las ciudades sin cubos.
explained-the-cities-whose-card-2ab3f848 = Las ciudades cuya carta está en los descartes de Infección.
explained-the-ports-of-a-fb59b1a6 = Los puertos, si el tablero los tiene.
explained-the-cities-linked-to-63d084fd = Las ciudades conectadas con alguna de estas.
explained-these-cities-and-all-94142d96 = Estas ciudades, y todas las que están a unas pocas conexiones.
explained-up-to-6-91b08cd6 = Hasta 6.
explained-those-of-these-cities-6dce6426 = De estas ciudades, las que están a menos conexiones de la tuya.
explained-the-cities-of-these-c5d5ddfb = Las ciudades de estos colores. Un color a solas significa lo mismo.
explained-the-cities-with-so-f42e5c9e = Las ciudades con ese número de cubos.
explained-the-colors-that-are-beb3130b = Los colores que se suman.
explained-the-cities-with-a-5ebb636f = Las ciudades con un marcador. Su nombre a solas significa uno o más.
explained-how-many-or-how-125195d6 = Cuántos, o cuántas cargas.
explained-the-cities-of-these-2cea2f28 = Las ciudades de estos jugadores.
explained-the-cities-at-these-9f8d5070 = Las ciudades en estos puestos de los descartes de Infección.
explained-of-those-that-fit-ab37a9d0 = De las que cumplen lo de al lado, todas las que tienen más cubos, jugadores o marcadores de un tipo, si alguna tiene.
explained-cubes-in-cities-of-b9276467 = cubos en ciudades, de ciertos colores
explained-the-players-who-fit-e5ea94ff = los jugadores que encajan, en ciudades
explained-the-colors-of-the-b36e2718 = Los colores de los cubos.
explained-likewise-the-fewest-which-4ff14fdd = Lo mismo con los que tienen menos, aunque sea ninguno.
explained-all-colors-to-pick-a9559e18 = Todos los colores, para elegir uno o comprobarlo.
explained-all-colors-for-an-6fda37bc = Todos los colores, para un efecto en cada uno.
explained-these-colors-narrowed-by-c5807c39 = Estos colores, acotados por lo que haya al lado.
explained-all-colors-but-these-6adb14e5 = Todos los colores salvo estos.
explained-the-color-last-picked-db47da84 = El último color elegido, o el que nombra el desencadenante.
explained-the-color-of-that-b0d059e2 = El color de esa ciudad.
explained-the-color-of-that-8e8561a3 = El color de esa carta.
explained-the-color-of-your-ba6eb570 = El color de tu ciudad.
explained-the-color-picked-when-ddb22956 = El color elegido cuando esta carta duradera entró en vigor.
explained-the-virulent-strain-once-fd81547b = La cepa virulenta, una vez que se conoce.
explained-the-diseases-whose-cure-cf4a8595 = Las enfermedades cuya cura se ha descubierto.
explained-the-other-diseases-e531b53c = Las demás enfermedades.
explained-the-eradicated-diseases-c92304f5 = Las enfermedades erradicadas.
explained-the-colors-of-these-52ca355a = Los colores de estas ciudades.
explained-the-colors-that-have-33781096 = Los colores que tienen algún cubo en estas ciudades.
explained-of-those-that-fit-11fa05fd = De los que cumplen lo de al lado, todos los que tienen más cubos en el tablero o en la reserva, si alguno tiene.
explained-cubes-of-colors-in-3d08736c = cubos de ciertos colores en la reserva
explained-all-players-to-pick-1d2bc1e4 = Todos los jugadores, para elegir uno o comprobarlo.
explained-these-players-narrowed-by-759d3513 = Estos jugadores, acotados por lo que haya al lado.
explained-all-players-but-these-1bb46214 = Todos los jugadores salvo estos.
explained-whoever-has-the-role-1b602b31 = Quien tiene el rol, juega la carta o está sujeto a la regla.
explained-the-player-whose-turn-3b886c74 = El jugador que tiene el turno.
explained-the-player-whose-turn-f010a895 = El jugador que tiene el turno siguiente.
explained-the-player-last-picked-2c43b3cf = El último jugador elegido, o el que activó el desencadenante.
explained-the-player-picked-when-cf736492 = El jugador elegido cuando esta carta duradera entró en vigor.
explained-the-player-who-played-5280fffc = El jugador que jugó o robó esta carta duradera.
explained-all-players-97922ae7 = Todos los jugadores.
explained-all-players-but-you-da7ed9f7 = Todos los jugadores salvo tú.
explained-the-players-in-these-309712de = Los jugadores que están en estas ciudades.
explained-the-players-with-a-f1ff4a9c = Los jugadores con una ficha. Su nombre a solas significa una o más.
explained-of-those-that-fit-4e35b0f4 = De los que cumplen lo de al lado, todos los que tienen más cartas o fichas de un tipo, si alguno tiene.
explained-cards-in-the-hands-781a868f = cartas en la mano de ciertos jugadores, o en la tuya
explained-any-card-43e7a304 = Cualquier carta.
explained-any-city-card-any-557d14fa = Cualquier carta de Ciudad. Un grupo de ciudades, como la tuya o las azules, significa sus cartas.
explained-any-event-8d6e3659 = Cualquier evento.
explained-the-card-last-picked-15e38b83 = La última carta elegida, pagada o robada.
explained-as-many-as-there-5cf987d0 = Tantos como haya.
explained-as-a-cost-the-0e1e1c69 = Como coste: el turno entero, antes de cualquier otra acción.
explained-a-number-in-the-ab95a4be = Un número de la partida, como el de cubos, cartas o marcadores.
explained-the-cities-in-a-2586de31 = las ciudades de un grupo
explained-stations-in-cities-38359716 = centros en ciudades
explained-cures-found-of-colors-a5311f30 = curas descubiertas, de ciertos colores
explained-the-outbreak-marker-46b7c906 = el marcador de brotes
explained-epidemics-so-far-649f4a0e = Epidemias que han salido
explained-the-infection-rate-e3d3a4b4 = la tasa de infección
explained-actions-left-in-this-32123ff0 = acciones que quedan en este turno
explained-the-number-of-this-8cd0c70c = el número de este turno, desde 1
explained-cards-in-the-player-34901116 = cartas en el mazo de Juego
explained-where-to-count-bfaab5df = Dónde contar.
explained-the-colors-to-count-2c104286 = Los colores que se cuentan.
explained-whose-cards-or-tokens-03265420 = De quién son las cartas o fichas que se cuentan.
explained-multiplies-it-31418bf5 = Lo multiplica.
explained-is-then-added-39bd574e = Se suma después.
explained-one-amount-or-another-1291b2e5 = Una cantidad u otra.
explained-your-city-is-one-b2bf288c = Tu ciudad es una de estas.
explained-that-city-is-one-1fe85ac9 = Esa ciudad es una de estas.
explained-that-color-is-one-df01a45b = Ese color es uno de estos.
explained-you-are-one-of-b75152c4 = Eres uno de estos jugadores.
explained-that-player-is-one-4e9835c3 = Ese jugador es uno de estos.
explained-that-card-is-one-c2e7149b = Esa carta es una de estas.
explained-you-hold-one-of-55a0f89d = Tienes una de estas cartas. Solo para acciones, eventos y desencadenantes.
explained-one-of-these-diseases-af9bf021 = Una de estas enfermedades está curada.
explained-one-of-these-roles-8a484a95 = Uno de estos roles está en el equipo.
explained-the-game-has-this-c2dd9ec8 = La partida tiene esta opción.
explained-the-turn-is-at-46bb9bb4 = El turno está en este punto.
explained-a-number-in-the-81cc941b = Un número de la partida está en un intervalo.
explained-such-as-2-2-415898b2 = Por ejemplo 2, 2+ o 0-3.
explained-this-does-not-hold-017aefe8 = Esto no se cumple.
explained-one-of-these-holds-16f8ab3c = Se cumple una de estas.
explained-places-cubes-which-may-a2f90b78 = Pone cubos, que pueden causar brotes.
explained-each-of-these-that-fc4e52da = Cada una de estas. Esa ciudad si la hay, y si no, la tuya.
explained-instead-the-player-picks-0bf8b3eb = En su lugar, el jugador elige una de estas.
explained-chance-picks-6794b523 = Elige el azar.
explained-each-city-s-own-8073b06a = Si se omite, el color de cada ciudad.
explained-an-eradicated-disease-comes-8d167a2a = Una enfermedad erradicada reaparece.
explained-what-the-player-s-3b175f1c = Cómo se llama la elección del jugador.
explained-the-button-for-the-c4a2860b = El botón de la elección del jugador.
explained-the-log-s-line-30f0bff4 = La línea del registro para la elección del jugador.
explained-it-happens-only-if-2542eb1e = Solo ocurre si se cumple esto.
explained-sends-so-many-cubes-dca7b0e5 = Envía ese número de cubos por cada conexión de una ciudad, como un brote, sin que haya brote en ella.
explained-that-city-if-there-5d730b63 = Esa ciudad si la hay, y si no, la tuya.
explained-that-city-s-own-39d45c5f = Si se omite, el color de esa ciudad.
explained-removes-up-to-so-719ca8fc = Quita hasta ese número de cubos de un color de cada ciudad.
explained-each-of-these-if-52c0852b = Cada uno de estos. Si se omite, el jugador elige uno.
explained-treats-there-as-your-984e6694 = Trata allí, como lo haría tu acción de Tratar.
explained-finds-a-cure-with-abd70205 = Descubre una cura, sin cartas.
explained-a-cure-is-lost-7f0c17f1 = Se pierde una cura, y con ella la erradicación.
explained-cubes-leave-the-supply-e6639290 = Unos cubos dejan la reserva para siempre.
explained-of-each-of-these-6ca2bb30 = De cada uno de estos.
explained-moves-pawns-d5e1869d = Mueve peones.
explained-builds-a-station-moving-eb64c03e = Construye un centro, trasladando uno si no quedan.
explained-removes-a-station-e8f55ddd = Quita un centro.
explained-places-markers-as-far-96377bb6 = Pone marcadores, mientras haya sitio.
explained-for-a-marker-on-189c5427 = Para un marcador de ciudades. Esa ciudad si la hay, y si no, la tuya.
explained-for-a-token-on-97fb6e75 = Para una ficha de jugadores. Si se omite, tú.
explained-one-or-all-its-930c24b7 = Si se omite, uno, o todas sus cargas.
explained-takes-markers-or-charges-56a957cb = Quita marcadores o cargas.
explained-you-discard-from-your-f6997d01 = Descartas de tu mano.
explained-how-many-or-all-d752324a = Cuántas, o todas.
explained-you-give-a-card-6d1249f1 = Das una carta de tu mano.
explained-you-take-a-card-e4f58592 = Coges una carta de los descartes de Juego.
explained-from-this-player-s-3a17362d = En su lugar, de la mano de este jugador, que elige la carta.
explained-you-draw-player-cards-9414c14b = Robas cartas de Juego ahora. La que no puede ir a una mano se queda encima, boca arriba.
explained-if-not-each-is-d17ff2ff = Si no, cada una se descarta al momento.
explained-ends-a-lasting-card-f0456b40 = Pone fin a una carta duradera que no sea un evento.
explained-discards-an-infection-card-c4c7c90a = Descarta una carta de Infección sin poner cubos. Su ciudad y su color pasan a ser esa ciudad y ese color.
explained-everyone-sees-up-to-d811d309 = Todos ven hasta las 12 primeras cartas de un mazo.
explained-starts-in-the-infection-45dcf792 = empieza en los descartes de Infección
explained-shuffled-into-the-player-fd6719a3 = se baraja en el mazo de Juego tras el reparto
explained-only-an-infection-card-bf8bee44 = Solo se puede descartar una carta de Infección.
explained-these-cities-cards-leave-89b12e42 = Las cartas de estas ciudades salen de los descartes de Infección.
explained-infection-cards-that-were-e42db23a = Las cartas de Infección apartadas van a los descartes.
explained-shuffles-the-infection-discards-0b942f43 = Baraja los descartes de Infección y los pone encima.
explained-the-current-player-gains-96743cdb = El jugador activo gana acciones, o con un menos las pierde, si aún no se han robado las cartas.
explained-moves-the-outbreak-marker-99153571 = Hace avanzar el marcador de brotes, o con un menos, retroceder.
explained-the-team-wins-whatever-d5448bd2 = El equipo gana, sean cuales sean sus curas y su objetivo.
explained-the-team-loses-5a2758b6 = El equipo pierde.
explained-picks-things-for-the-6013ed33 = Elige cosas para el resto de esta lista, que se salta si no hay nada que elegir. Una carta elegida se muestra a todos.
explained-the-player-may-stop-f95f23db = El jugador puede parar en su lugar.
explained-the-player-picks-one-93c7039a = El jugador elige una de varias listas con nombre.
explained-rolls-up-to-three-0c60c28c = Tira hasta tres dados de hasta 20 caras.
explained-a-list-for-each-93bcd14c = Una lista para cada total o intervalo que hace algo.
explained-one-list-or-another-3a841293 = Una lista u otra.
explained-a-list-for-each-e0909cb5 = Una lista para cada ciudad, color o jugador, uno tras otro.
explained-each-of-these-players-094a08aa = Cada uno de estos jugadores hace algo.
explained-does-something-up-to-d710ecb7 = Hace algo hasta 12 veces.
explained-something-more-to-spend-938b2ca3 = Algo más en lo que gastar una acción.
explained-in-actions-or-turn-644830df = En acciones, o el turno entero. Si es gratis, es para tu turno, y una vez por turno salvo que un límite diga más.
explained-it-is-free-and-1c0e8520 = Es gratis, y se puede usar cuando se puede jugar un evento.
explained-the-players-who-may-e09c5b8f = Los jugadores que pueden usarlo.
explained-what-the-player-picks-d72b3b5c = Lo que elige el jugador como parte de la jugada.
explained-the-player-need-not-3b4855f6 = El jugador no tiene por qué elegir esto.
explained-what-it-takes-besides-48f2db66 = Lo que cuesta además.
explained-it-can-be-used-f40ac4c8 = Solo se puede usar si se cumple esto.
explained-what-it-does-it-74da55bd = Lo que hace. Solo se puede usar si el primer efecto haría algo.
explained-what-a-player-is-7a806138 = Lo que se le dice a quien no puede usarlo.
explained-how-often-in-a-b3a9e7b7 = Cuántas veces en un turno.
explained-how-often-in-a-bf1cf7ab = Cuántas veces en una partida.
explained-rules-about-this-move-b80f91a5 = Las reglas sobre esta jugada también se le aplican.
explained-its-button-in-which-cd56cfe8 = Su botón, donde { "{" }city{ "}" }, { "{" }color{ "}" }, { "{" }player{ "}" } y { "{" }card{ "}" } representan lo elegido.
explained-its-line-in-the-46bf3efd = Su línea del registro, donde { "{" }you{ "}" } es el jugador.
explained-something-happens-at-a-60c49df3 = Algo ocurre en cierto momento, como al empezar un turno.
explained-the-cities-that-it-23094956 = Las ciudades a las que afecta.
explained-the-colors-that-it-17fba208 = Los colores a los que afecta.
explained-the-players-that-it-362140f7 = Los jugadores a los que afecta. En un rol, si se omite, tú.
explained-it-applies-only-while-aca05b40 = Solo se aplica mientras se cumpla esto.
explained-the-cards-that-it-f4edcecd = Las cartas a las que afecta.
explained-you-may-decline-02217396 = Puedes rechazarlo.
explained-more-or-fewer-actions-b575ff45 = Más o menos acciones, cartas en mano, cartas para una cura, cubos, etcétera.
explained-actions-counted-as-a-3607e3e0 = Acciones, contadas al empezar un turno.
explained-the-hand-limit-which-32d6bff5 = El límite de mano, que se cumple al momento.
explained-cards-for-a-cure-f027c8a2 = Cartas para una cura.
explained-cards-of-a-cure-834e4d35 = Cartas de una cura que deben ser de ciudades con la enfermedad.
explained-cubes-that-a-treatment-fa00c573 = Cubos que quita un tratamiento.
explained-cards-in-the-draw-f1bfce04 = Cartas en el paso de Robar.
explained-the-infection-rate-e4bf3067 = La tasa de infección.
explained-cards-in-an-infect-458d558c = Cartas en un paso de Infectar.
explained-cubes-for-a-card-deaba891 = Cubos por una carta del paso de Infectar.
explained-cubes-for-an-epidemic-917c5018 = Cubos para la ciudad de una Epidemia.
explained-cubes-for-a-mutation-d81bdc45 = Cubos por una carta de Mutación.
explained-cubes-that-an-outbreak-499b61a9 = Cubos que un brote envía por cada conexión.
explained-steps-of-the-marker-232247f9 = Pasos del marcador por un brote.
explained-adds-this-or-with-a7cd927e = Suma esto, o con un menos lo resta.
explained-sets-it-3975736a = Lo fija.
explained-rules-out-an-action-f9f0816c = Prohíbe una acción, un evento, o entrar o salir de una ciudad.
explained-the-city-that-the-88ea5c37 = La ciudad que nombra la jugada, y si no, la del jugador.
explained-the-city-in-which-ef5d23ae = La ciudad en la que está el peón.
explained-an-action-takes-longer-724740df = Una acción cuesta más.
explained-what-each-then-costs-86c3b875 = Lo que cuesta entonces cada una.
explained-stops-cubes-or-outbreaks-38f4897d = Detiene cubos o brotes.
explained-each-use-takes-one-61d1ad85 = Cada uso gasta uno de estos, y dura el resto de esa carta de Infección.
explained-its-line-in-the-2bb3e2be = Su línea del registro, con { "{" }city{ "}" } y { "{" }color{ "}" }.
explained-another-set-of-cards-af715423 = Otro juego de cartas que descubre una cura.
explained-the-usual-way-is-b01801ee = La forma habitual queda cerrada.
explained-you-may-move-these-0fcaed9e = Puedes mover los peones de estos jugadores por los medios normales, como el tuyo.
explained-on-a-role-these-e7ab6fe3 = En un rol: las cartas de estas ciudades se pueden dar o coger de tu mano en cualquier ciudad que compartáis.
explained-what-these-cards-or-8610e448 = No se aplica lo que prohíben estas cartas o marcadores.
explained-while-the-player-is-60320e1e = Mientras el jugador esté en una de estas.
explained-all-the-powers-of-10909118 = Todas las habilidades de un rol de serie.
explained-the-format-1-a41cef9f = El formato: 1.
explained-the-ruleset-that-it-a13ff386 = El reglamento en que se basa, o una lista de aquellos con los que sirve.
explained-shipped-packs-that-it-0b7b8f57 = Paquetes incluidos en los que se basa.
explained-a-board-of-its-db496f02 = Un tablero propio, o cambios en el del reglamento.
explained-names-for-sets-of-df38a6f9 = Nombres para grupos de ciudades.
explained-numbers-of-its-own-49add2c9 = Números propios, que pasan a ser ajustes. El nombre de un parámetro vale como cantidad.
explained-a-sentence-or-two-b108a7f4 = Una o dos frases para la preparación.
explained-built-in-options-that-34601936 = Opciones de serie que quedan siempre activas, como la mutación.
explained-the-game-s-own-7c3edfc5 = Los números del propio juego, como las cartas para una cura.
explained-by-color-naming-purple-d9d75e60 = Por color. Nombrar el morado lo mete en la partida.
explained-built-in-roles-and-e23c7e9e = Roles y eventos de serie ajenos al reglamento.
explained-roles-cards-actions-and-cd4a3093 = Roles, cartas, acciones y pasos que se dejan fuera.
explained-markers-tokens-and-tracks-d1842a6a = Marcadores, fichas y contadores, por nombre.
explained-new-roles-by-name-7e778a6f = Roles nuevos, por nombre.
explained-new-events-by-name-8541741e = Eventos nuevos, por nombre. Todos van al mazo, salvo que se fijen los eventos por jugador.
explained-cards-that-act-when-46254521 = Cartas que actúan al robarse, por nombre.
explained-actions-for-every-player-8f9e620c = Acciones para todos los jugadores, por nombre.
explained-new-steps-of-the-69a134af = Pasos nuevos del turno, por nombre.
explained-powers-that-hold-for-b19dedec = Habilidades que valen para todos los jugadores, toda la partida.
explained-options-of-its-own-23febbd3 = Opciones propias, por nombre.
explained-for-each-language-such-0fda920f = Para cada idioma, como es, los textos del paquete con sus traducciones.
explained-rules-that-always-hold-82cf8c9d = Reglas que se aplican siempre.
explained-the-lowest-value-98113af1 = El valor más bajo.
explained-the-highest-77d94ca5 = El más alto.
explained-what-the-set-up-b57da463 = Cómo lo llama la preparación.
explained-without-a-cure-it-de42d5b9 = Si no tiene cura, tampoco es necesaria.
explained-its-cure-is-needed-4e51c89b = Su cura es necesaria para ganar.
explained-to-win-it-must-da983521 = Para ganar, debe estar curada o fuera del tablero.
explained-its-own-supply-4a9cb7c5 = Su propia reserva.
explained-the-cubes-of-the-cc0d9794 = Los cubos de las primeras ciudades reveladas, hasta 12.
explained-the-infection-rate-after-6518b383 = La tasa de infección tras 0, 1, 2 y más Epidemias.
explained-cards-dealt-to-each-515c0386 = Cartas repartidas a cada uno, según haya de 2 a 5 jugadores. Con otro número no se puede jugar.
explained-the-events-are-drawn-0694ba5e = Los eventos se sacan al azar de entre todos.
explained-how-many-the-box-dce5c313 = Cuántos trae la caja.
explained-the-pawns-and-the-e73ec230 = Los peones y el primer centro empiezan en una de estas, al azar.
explained-so-many-of-the-82f4071e = Basta con este número de las curas necesarias.
explained-they-win-only-while-23e6c44b = Solo ganan mientras se cumpla esto.
explained-one-player-must-have-460c01d9 = Un jugador debe tenerlo.
explained-a-dealt-team-has-b3596b2f = Un equipo repartido al azar tiene uno de estos.
explained-what-players-call-one-da631279 = Cómo lo llaman los jugadores, si no es por su clave.
explained-on-the-table-it-3b2f1e2b = En la mesa es un contador.
explained-how-many-one-place-f069f165 = Cuántos caben en un lugar: hasta 9 en una ciudad. Si se omite, uno en una ciudad y 99 en otro sitio.
explained-one-marker-to-a-6c4260e0 = Un marcador por lugar, que se puede usar ese número de veces.
explained-what-the-table-s-e55097b6 = Lo que ofrece la preparación en lugar de las habituales, de la más fácil a la más difícil.
explained-how-many-there-are-c060bbb7 = Cuántos hay. Si se omite, sin límite.
explained-with-none-left-the-2578f221 = Si no quedan, el jugador toma uno de otra ciudad.
explained-the-rules-that-hold-cf97a403 = Las reglas que rigen donde está el marcador, o para quien lo tiene.
explained-what-happens-when-one-ed3d27f2 = Lo que ocurre cuando un lugar llega a tener ese número. Ese lugar es esa ciudad, o tú.
explained-all-of-them-are-8323569a = Entonces se retiran todos.
explained-once-before-the-first-1caf732c = Una vez, antes del primer turno.
explained-a-turn-starts-2a4a59b7 = Empieza un turno.
explained-the-actions-are-over-7dc19f27 = Acaban las acciones.
explained-a-player-card-is-415dc1a1 = Se roba una carta de Juego.
explained-an-epidemic-is-fully-b1a4f841 = Una Epidemia se ha resuelto del todo. Nombra la ciudad que golpeó.
explained-an-infect-step-begins-a65a8c1c = Empieza un paso de Infectar.
explained-a-city-s-card-ec15030f = Se resuelve la carta de una ciudad en el paso de Infectar.
explained-a-turn-ends-3c788937 = Acaba un turno.
explained-a-pawn-enters-a-9cee57a4 = Un peón entra en una ciudad, por cualquier medio.
explained-a-pawn-has-left-1782cd33 = Un peón ha salido de esa ciudad, y «tu ciudad» es adonde ha ido.
explained-a-player-discards-a-decddac4 = Un jugador descarta una carta, también para pagar con ella.
explained-a-player-has-treated-74ac415a = Un jugador ha tratado.
explained-a-station-is-built-4e4e2a3c = Se construye un centro.
explained-a-cure-is-found-0e22d027 = Se descubre una cura.
explained-a-disease-is-eradicated-b2b34523 = Se erradica una enfermedad.
explained-a-city-breaks-out-e9b37c7d = Hay un brote en una ciudad. Los efectos llegan cuando acaba su cadena.
explained-words-of-your-own-7037fb95 = Un texto tuyo, que se muestra tras la regla.
explained-what-holds-while-it-f1fb7c82 = Lo que rige mientras está boca arriba.
explained-a-moment-or-a-0fc4eae4 = Un momento o una jugada, como en «Cuando»
explained-the-current-player-s-2cc52990 = empieza el siguiente turno del jugador activo
explained-one-of-its-triggers-6115ecd4 = uno de sus desencadenantes, acciones o impedimentos ha hecho algo
explained-another-card-of-its-ef52ab7b = otra carta de su mazo surte efecto
explained-what-happens-then-2c22b6d3 = Lo que ocurre entonces.
explained-how-many-such-cards-deab04ab = Cuántas cartas así hay.
explained-one-of-all-such-8ae28063 = una de todas estas cartas, sin verla, va a la pila de cada Epidemia
explained-takes-the-place-of-e83dc190 = sustituye a una Epidemia normal, y actúa tras sus cubos, en esa ciudad
explained-joins-the-epidemics-of-7a46bfb5 = se suma a las Epidemias de Cepa virulenta, y dura para siempre
explained-what-it-does-when-e028d981 = Lo que hace al robarse.
explained-what-players-call-it-2e2ff488 = Cómo lo llaman los jugadores, si no es por su clave.
explained-what-the-table-says-0e8b0082 = Lo que dice la mesa mientras espera.
explained-what-goes-on-3c507a79 = Lo que sucede.
explained-from-your-hand-898a6491 = De tu mano.
explained-from-the-player-discard-273fd063 = De los descartes de Juego.
explained-cards-from-your-hand-920cce31 = Cartas de tu mano.
explained-a-card-that-you-8760fabc = Una carta que muestras y conservas.
explained-a-marker-from-your-72427474 = Un marcador de tu ciudad, tuyo o de la mesa.
explained-how-many-to-discard-825d0fe6 = Cuántos descartar o gastar.
explained-cards-of-the-disease-f1da0abf = Cartas del color de la enfermedad.
explained-cards-of-each-other-331a7c56 = Cartas de cada uno de los otros colores.
explained-cards-of-any-color-e3227fe3 = Cartas de cualquier color.
explained-two-cards-of-another-b9e73a60 = Dos cartas de otro color valen por una del suyo.
explained-where-it-works-at-57a47c51 = Dónde funciona. Si se omite, en un centro.
explained-where-the-pawns-and-5c18ab83 = Dónde empiezan los peones y el primer centro. Si se omite, en la primera ciudad.
explained-names-for-the-diseases-ce78c499 = Nombres para las enfermedades, por color.
explained-further-links-each-a-63ac08ff = Más conexiones, cada una con dos ciudades.
explained-links-to-take-away-9b958cad = Conexiones que se quitan.
