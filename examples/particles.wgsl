// One step of a particle system: gravity, a few attractors, drag, and a floor to bounce on.
// A particle that has lived out its time is born again at the emitter.
//
// Dispatch ceil(particle count / 64) workgroups.

struct Particle {
    position: vec3f,
    age: f32, // Shares 16 bytes with `position`.
    velocity: vec3f,
    seed: u32,
}

struct Attractor {
    position: vec3f,
    strength: f32, // Negative repels.
}

const MAX_ATTRACTORS = 4;

struct Simulation {
    gravity: vec3f,
    time_step: f32,
    emitter: vec3f,
    lifetime: f32,
    drag: f32,
    restitution: f32,
    attractor_count: u32,
    attractors: array<Attractor, MAX_ATTRACTORS>,
}

@group(0) @binding(0) var<uniform> simulation: Simulation;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(2) var<storage, read_write> births: atomic<u32>;

// A number in [0, 1), from a PCG generator.
fn random(state: ptr<function, u32>) -> f32 {
    *state = *state * 747796405u + 2891336453u;
    let word = ((*state >> ((*state >> 28) + 4)) ^ *state) * 277803737u;
    return f32(((word >> 22) ^ word) >> 8) / 16777216.0;
}

// A new particle, thrown upwards in a cone.
fn spawn(seed: u32) -> Particle {
    var state = seed;
    let angle = radians(360.0) * random(&state);
    let spread = sqrt(random(&state));
    let velocity = vec3(spread * cos(angle), 4.0, spread * sin(angle));
    return Particle(simulation.emitter, 0.0, velocity, state);
}

fn acceleration(particle: Particle) -> vec3f {
    const SOFTENING = 0.01; // Keeps the pull finite at an attractor's centre.
    var total = simulation.gravity - simulation.drag * particle.velocity;
    for (var i = 0u; i < min(simulation.attractor_count, MAX_ATTRACTORS); i++) {
        let attractor = simulation.attractors[i];
        let towards = attractor.position - particle.position;
        let closeness = inverseSqrt(dot(towards, towards) + SOFTENING);
        total += towards * (attractor.strength * closeness * closeness * closeness);
    }
    return total;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&particles) {
        return;
    }
    var particle = particles[id.x];

    particle.age += simulation.time_step;
    if particle.age > simulation.lifetime {
        particle = spawn(particle.seed + id.x);
        atomicAdd(&births, 1);
    }

    // Semi-implicit Euler: the new velocity moves the particle, which keeps orbits stable.
    particle.velocity += acceleration(particle) * simulation.time_step;
    particle.position += particle.velocity * simulation.time_step;

    if particle.position.y < 0 {
        particle.position.y = 0;
        particle.velocity.y = abs(particle.velocity.y) * simulation.restitution;
    }
    particles[id.x] = particle;
}
