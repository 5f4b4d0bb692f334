# Levels and training.

level_for:
  title: Level
  about: The level that a total of experience has reached, within the [[levels|table]] or past it.
  inputs: {experience: count}
  steps:
    beyond:
      title: Experience past the last listed level
      value: max(experience - last_level().experience, 0)
    listed: {title: Level in the table, value: levels.at(experience - beyond).level}
    extra:
      title: Extra levels
      value: floor(beyond / figures["experience-per-level"].value)
  result: listed + extra
  examples:
    - given: {experience: 6000}
      result: 4
    - given: {experience: 42000}
      result: 11

gain_experience:
  title: Gaining experience
  about: A new level brings its training points, and adds what the health pool gains to present health.
  inputs:
    gained: {type: count, title: Experience gained}
    points: {type: count, title: Training points awarded}
    experience: {type: count, title: Experience so far}
    awarded_points: {type: count, title: Points awarded so far}
    health_now: {type: points_left, title: Health now, about: Leave it blank if the character is unhurt.}
  steps:
    before: {title: Level before, value: level_for(experience)}
    experience: experience + gained
    awarded_points: {title: Points awarded in play, value: awarded_points + points}
    level: level_for(experience)
    rises: {title: A new level, value: level > before}
    new_points: {unit: training points, value: points_earned(level) - points_earned(before) + points}
    health_now:
      title: Health now
      value: health_after(health_now, health(level) - health(before))
  examples:
    - given: {experience: 1500, gained: 600, points: 5, health_now: 40}
      result: {level: 2, new_points: 25, health_now: 90}

booster_points:
  title: Booster points
  about: The training points that come with one level.
  inputs: {level: level}
  result: >-
    levels[level].booster_points if level <= last_level().level
    else figures["booster-points-per-level"].value
  examples:
    - given: {level: 4}
      result: 40
    - given: {level: 11}
      result: 10

points_earned:
  title: Training points by level
  about: All the points that creation and levels have brought so far.
  inputs: {level: level}
  steps:
    listed:
      title: Points from listed levels
      value: sum(row.booster_points for row in levels if row.level <= level)
    extra:
      title: Points from extra levels
      value: max(level - last_level().level, 0) * figures["booster-points-per-level"].value
  result: figures["creation-points"].value + listed + extra
  examples:
    - given: {level: 1}
      result: 110
    - given: {level: 12}
      result: 360

skill_level:
  title: Skill level
  inputs:
    rating: {type: integer, minimum: 0, default: 10}
  result: floor(rating / figures["rating-per-level"].value)
  examples:
    - {given: {rating: 30}, result: 3}
    - {given: {rating: 24}, result: 2}
    - {given: {rating: 10}, result: 1}

stat_cost:
  title: Cost of raising a stat
  inputs:
    stat: stat
    score: present_score
    increase: stat_increase
  steps:
    cap: figures["stat-cap"].value
    raised: {title: New score, value: score + increase}
  result: {value: 'increase * training_costs["stat-point"].cost', unit: points}
  requires:
    - that: stat.kind == "Primary"
      message: "{stat} is calculated. Train the stats that it is based on."
    - that: raised <= cap
      field: increase
      message: Training cannot take {stat} to {raised}. The most is {cap}.
  examples:
    - given: {score: 50, increase: 3}
      result: 30
    - given: {score: 99, increase: 2}
      refused: The most is 100

skill_cost:
  title: Cost of a skill
  about: Learning a skill or one of its tech classes, raising it, or both.
  inputs:
    skill: skill
    rating: {type: learned_rating, title: New rating}
    current: present_rating
  steps:
    purchase: training_costs["tech-class"] if skill.tech_classes else training_costs["new-skill"]
    learning: {title: Cost to learn, value: purchase.cost if current == 0 else 0}
    start: {title: Starting rating, value: purchase.gain if current == 0 else current}
  result: {value: 'learning + (rating - start) * training_costs["skill-point"].cost', unit: points}
  requires:
    - that: rating >= start
      message: "{skill} starts from a rating of {start}, so it cannot be {rating}."
  examples:
    - given: {skill: melee, rating: 14}
      result: 40
    - given: {skill: blaster, rating: 30, current: 24}
      result: 30

raise_skill:
  title: Raising a skill by one
  helper: true
  inputs:
    skill: skill
    rating: {type: learned_rating, title: Present rating}
    points_left: {type: integer, title: Points in hand, default: 100}
  steps:
    cost: {unit: training points, value: "skill_cost(skill, rating + 1, rating)"}
    rating: {title: New rating, value: rating + 1}
  requires:
    - that: cost <= points_left
      message: That costs {cost} points, and the character has {points_left}.
  examples:
    - {given: {rating: 24}, result: {rating: 25, cost: 5}}
    - {given: {points_left: 4}, refused: has 4}

training:
  title: Spending training points
  about: Prices a list of improvements, and checks it against the points in hand.
  inputs:
    budget: {type: integer, title: Points in hand, minimum: 0, default: 100}
    stats:
      type: record
      many: true
      default: []
      fields: {stat: stat, score: present_score, increase: stat_increase}
    skills:
      type: record
      many: true
      default: []
      about: Give each tech class of a skill a line of its own.
      fields:
        skill: {type: ref, to: skills}
        rating: {type: learned_rating, title: New rating}
        current: present_rating
  steps:
    stat_points:
      title: Points spent on stats
      value: sum(stat_cost(entry.stat, entry.score, entry.increase) for entry in stats)
    skill_points:
      title: Points spent on skills
      value: sum(skill_cost(entry.skill, entry.rating, entry.current) for entry in skills)
    points_spent: stat_points + skill_points
    points_left: budget - points_spent
  requires:
    - each: entry in stats
      that: sum(other.stat == entry.stat for other in stats) == 1
      message: A stat is listed twice. Put its whole increase on one line.
    - that: points_left >= 0
      message: That training costs {points_spent} points, and the character has {budget}.
  examples:
    - title: Blaster C1, C2 and C3
      given:
        budget: 250
        skills:
          - {skill: blaster, rating: 30}
          - {skill: blaster, rating: 24}
          - {skill: blaster, rating: 10}
      result: {points_spent: 230, points_left: 20}

health_after:
  title: Health after the pool grows
  helper: true
  about: An unhurt character stays at full health, and a dead one stays dead.
  inputs: {health_now: health_now, gain: {type: count, title: Gain}}
  result: health_now + gain if health_now is not None and health_now > 0 else health_now

last_level:
  title: Last listed level
  helper: true
  result: levels[max(row.level for row in levels)]
