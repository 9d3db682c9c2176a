<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Mood, as pleasure, arousal and dominance, each from -1 to 1. It starts where personality puts
    it, is pulled away by emotions, and drifts back once they fade.

    Temperament is from Mehrabian 1996a (Australian Journal of Psychology 48) and the names of moods
    from 1996b (Current Psychology 14), both as the ALMA software has them. The places of the
    emotions are from Gebhard 2005 (ALMA: a layered model of affect), as transcribed by others; most
    were chosen, not measured. How hard and how fast they pull is a design choice.
  </note>

  <include href="library:feeling"/>

  <model id="pad" aspect="mood" name="Mood (PAD)">
    <defaults start="rest" half-life="1min" source="design choice"/>

    <!-- The mood. It trails the emotions, which fade meanwhile, so their pull is doubled to leave a
         mark. -->
    <trait id="pleasure" name="Pleasure" low="Unhappy" high="Happy"
           rest="pleasure_base + 2 * (pleasure_pull + pleasure_extra - pleasure_usual)"
           source="design choice">
      <note>How good or bad life feels at present.</note>
    </trait>
    <trait id="arousal" name="Arousal" low="Sluggish" high="Keyed up"
           rest="arousal_base + 2 * (arousal_pull + arousal_extra - arousal_usual)"
           source="design choice">
      <note>How alert and energetic they are at present.</note>
    </trait>
    <trait id="dominance" name="Dominance" low="Helpless" high="In control"
           rest="dominance_base + 2 * (dominance_pull + dominance_extra - dominance_usual)"
           source="design choice">
      <note>How far they feel in charge of events at present.</note>
    </trait>

    <!-- Temperament is not a mood, so a mood is named by its shift from there. These three trail
         temperament as the axes do, so that a change of personality is not taken for a mood. -->
    <trait id="pleasure_settled" name="Settled pleasure" low="Unhappy" high="Happy"
           rest="pleasure_base" source="design choice">
      <note>What pleasure would be if nothing had been felt.</note>
    </trait>
    <trait id="arousal_settled" name="Settled arousal" low="Sluggish" high="Keyed up"
           rest="arousal_base" source="design choice">
      <note>What arousal would be if nothing had been felt.</note>
    </trait>
    <trait id="dominance_settled" name="Settled dominance" low="Helpless" high="In control"
           rest="dominance_base" source="design choice">
      <note>What dominance would be if nothing had been felt.</note>
    </trait>
    <trait id="pleasure_shift" name="Shift in pleasure" low="Unhappier" high="Happier"
           min="-1" max="1" formula="pleasure - pleasure_settled" source="design choice">
      <note>How far pleasure is from where it rests.</note>
    </trait>
    <trait id="arousal_shift" name="Shift in arousal" low="Calmer" high="More keyed up"
           min="-1" max="1" formula="arousal - arousal_settled" source="design choice">
      <note>How far arousal is from where it rests.</note>
    </trait>
    <trait id="dominance_shift" name="Shift in dominance" low="More helpless" high="More in control"
           min="-1" max="1" formula="dominance - dominance_settled" source="design choice">
      <note>How far dominance is from where it rests.</note>
    </trait>
    <trait id="strength" name="Strength" low="As usual" high="Extreme" min="0" max="1"
           formula="max(abs(pleasure_shift), abs(arousal_shift), abs(dominance_shift))"
           source="design choice">
      <note>The largest of the three shifts.</note>
    </trait>
    <trait id="downcast" name="Downcast" low="No" high="Yes" min="0" max="1"
           formula="pleasure_shift below 0 and dominance_shift below 0
                    and arousal_shift above pleasure_shift
                    and arousal_shift below -0.5 * pleasure_shift"
           source="design choice">
      <note>1 when unhappy and helpless, but neither very keyed up nor very sluggish.</note>
    </trait>

    <!-- Temperament. Mehrabian's fifth factor is emotional stability, so both of its signs are
         reversed here for neuroticism. -->
    <trait id="pleasure_base" name="Pleasure of temperament" low="Unhappy" high="Happy"
           min="-1" max="1"
           formula="0.21 * ffm.extraversion + 0.59 * ffm.agreeableness
                    - 0.19 * ffm.neuroticism"
           source="Mehrabian 1996a">
      <note>Where pleasure rests when nothing has happened.</note>
    </trait>
    <trait id="arousal_base" name="Arousal of temperament" low="Sluggish" high="Keyed up"
           min="-1" max="1"
           formula="0.15 * ffm.openness + 0.30 * ffm.agreeableness
                    + 0.57 * ffm.neuroticism"
           source="Mehrabian 1996a">
      <note>Where arousal rests when nothing has happened.</note>
    </trait>
    <trait id="dominance_base" name="Dominance of temperament" low="Helpless" high="In control"
           min="-1" max="1"
           formula="0.25 * ffm.openness + 0.17 * ffm.conscientiousness
                    + 0.60 * ffm.extraversion - 0.32 * ffm.agreeableness"
           source="Mehrabian 1996a">
      <note>Where dominance rests when nothing has happened.</note>
    </trait>

    <!-- Each OCC emotion pulls toward its own place in this space, as hard as it is felt. -->
    <trait id="pleasure_pull" name="Pull on pleasure" low="Unhappy" high="Happy" min="-1" max="1"
           formula="0.5 * feeling.admiration - 0.51 * feeling.anger
                    - 0.3 * feeling.disappointment - 0.4 * feeling.distress
                    - 0.64 * feeling.fear - 0.5 * feeling.fears_confirmed
                    + 0.3 * feeling.gloating + 0.6 * feeling.gratification
                    + 0.4 * feeling.gratitude + 0.4 * feeling.happy_for
                    - 0.6 * feeling.hate + 0.2 * feeling.hope
                    + 0.4 * feeling.joy + 0.3 * feeling.love
                    - 0.4 * feeling.pity + 0.4 * feeling.pride
                    + 0.2 * feeling.relief - 0.3 * feeling.remorse
                    - 0.3 * feeling.reproach - 0.2 * feeling.resentment
                    + 0.3 * feeling.satisfaction - 0.3 * feeling.shame"
           source="Gebhard 2005">
      <note>The pull of the 22 OCC emotions on pleasure.</note>
    </trait>
    <trait id="arousal_pull" name="Pull on arousal" low="Sluggish" high="Keyed up" min="-1" max="1"
           formula="0.3 * feeling.admiration + 0.59 * feeling.anger
                    + 0.1 * feeling.disappointment - 0.2 * feeling.distress
                    + 0.6 * feeling.fear - 0.3 * feeling.fears_confirmed
                    - 0.3 * feeling.gloating + 0.5 * feeling.gratification
                    + 0.2 * feeling.gratitude + 0.2 * feeling.happy_for
                    + 0.6 * feeling.hate + 0.2 * feeling.hope
                    + 0.2 * feeling.joy + 0.1 * feeling.love
                    - 0.2 * feeling.pity + 0.3 * feeling.pride
                    - 0.3 * feeling.relief + 0.1 * feeling.remorse
                    - 0.1 * feeling.reproach - 0.3 * feeling.resentment
                    - 0.2 * feeling.satisfaction + 0.1 * feeling.shame"
           source="Gebhard 2005">
      <note>The pull of the 22 OCC emotions on arousal.</note>
    </trait>
    <trait id="dominance_pull" name="Pull on dominance" low="Helpless" high="In control"
           min="-1" max="1"
           formula="-0.2 * feeling.admiration + 0.25 * feeling.anger
                    - 0.4 * feeling.disappointment - 0.5 * feeling.distress
                    - 0.43 * feeling.fear - 0.7 * feeling.fears_confirmed
                    - 0.1 * feeling.gloating + 0.4 * feeling.gratification
                    - 0.3 * feeling.gratitude + 0.2 * feeling.happy_for
                    + 0.3 * feeling.hate - 0.1 * feeling.hope
                    + 0.1 * feeling.joy + 0.2 * feeling.love
                    - 0.5 * feeling.pity + 0.3 * feeling.pride
                    + 0.4 * feeling.relief - 0.6 * feeling.remorse
                    + 0.4 * feeling.reproach - 0.2 * feeling.resentment
                    + 0.4 * feeling.satisfaction - 0.6 * feeling.shame"
           source="Gebhard 2005">
      <note>The pull of the 22 OCC emotions on dominance.</note>
    </trait>

    <!-- So do the other feelings. The figures for disgust and surprise are in common use, but their
         origin is unconfirmed, so all six count as design choices. -->
    <trait id="pleasure_extra" name="Extra pull on pleasure" low="Unhappy" high="Happy"
           min="-1" max="1"
           formula="-0.6 * feeling.disgust + 0.4 * feeling.surprise
                    - 0.3 * feeling.anxiety - 0.4 * feeling.frustration
                    - 0.6 * feeling.hurt - 0.5 * feeling.loneliness"
           source="design choice">
      <note>The pull on pleasure of the six feelings that OCC lacks.</note>
    </trait>
    <trait id="arousal_extra" name="Extra pull on arousal" low="Sluggish" high="Keyed up"
           min="-1" max="1"
           formula="0.35 * feeling.disgust + 0.67 * feeling.surprise
                    + 0.4 * feeling.anxiety + 0.4 * feeling.frustration
                    + 0.2 * feeling.hurt - 0.3 * feeling.loneliness"
           source="design choice">
      <note>The pull on arousal of the six feelings that OCC lacks.</note>
    </trait>
    <trait id="dominance_extra" name="Extra pull on dominance" low="Helpless" high="In control"
           min="-1" max="1"
           formula="0.11 * feeling.disgust - 0.13 * feeling.surprise
                    - 0.3 * feeling.anxiety - 0.1 * feeling.frustration
                    - 0.4 * feeling.hurt - 0.3 * feeling.loneliness"
           source="design choice">
      <note>The pull on dominance of the six feelings that OCC lacks.</note>
    </trait>

    <!-- Temperament already counts the feelings at rest, so their pull is taken off again. -->
    <trait id="pleasure_usual" name="Usual pull on pleasure" low="Unhappy" high="Happy"
           min="-1" max="1"
           formula="0.4 * min(feeling.joy, feeling_base.joy)
                    - 0.51 * min(feeling.anger, feeling_base.anger)
                    - 0.3 * min(feeling.anxiety, feeling_base.anxiety)
                    - 0.4 * min(feeling.distress, feeling_base.distress)"
           source="design choice">
      <note>The pull on pleasure of the feelings, up to their rests.</note>
    </trait>
    <trait id="arousal_usual" name="Usual pull on arousal" low="Sluggish" high="Keyed up"
           min="-1" max="1"
           formula="0.2 * min(feeling.joy, feeling_base.joy)
                    + 0.59 * min(feeling.anger, feeling_base.anger)
                    + 0.4 * min(feeling.anxiety, feeling_base.anxiety)
                    - 0.2 * min(feeling.distress, feeling_base.distress)"
           source="design choice">
      <note>The pull on arousal of the feelings, up to their rests.</note>
    </trait>
    <trait id="dominance_usual" name="Usual pull on dominance" low="Helpless" high="In control"
           min="-1" max="1"
           formula="0.1 * min(feeling.joy, feeling_base.joy)
                    + 0.25 * min(feeling.anger, feeling_base.anger)
                    - 0.3 * min(feeling.anxiety, feeling_base.anxiety)
                    - 0.5 * min(feeling.distress, feeling_base.distress)"
           source="design choice">
      <note>The pull on dominance of the feelings, up to their rests.</note>
    </trait>

    <choice id="mood" name="Mood" source="Mehrabian 1996b">
      <note>The octant of the shifts, with 0 as positive. Neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="exuberant">
        <require that="pleasure_shift at least 0 and arousal_shift at least 0
                       and dominance_shift at least 0"/>
        <consider input="strength"/>
      </option>
      <option id="dependent">
        <require that="pleasure_shift at least 0 and arousal_shift at least 0
                       and dominance_shift below 0"/>
        <consider input="strength"/>
      </option>
      <option id="relaxed">
        <require that="pleasure_shift at least 0 and arousal_shift below 0
                       and dominance_shift at least 0"/>
        <consider input="strength"/>
      </option>
      <option id="docile">
        <require that="pleasure_shift at least 0 and arousal_shift below 0
                       and dominance_shift below 0"/>
        <consider input="strength"/>
      </option>
      <option id="hostile">
        <require that="pleasure_shift below 0 and arousal_shift at least 0
                       and dominance_shift at least 0"/>
        <consider input="strength"/>
      </option>
      <option id="anxious">
        <require that="pleasure_shift below 0 and arousal_shift at least 0
                       and dominance_shift below 0 and downcast == 0"/>
        <consider input="strength"/>
      </option>
      <option id="disdainful">
        <require that="pleasure_shift below 0 and arousal_shift below 0
                       and dominance_shift at least 0"/>
        <consider input="strength"/>
      </option>
      <option id="bored">
        <require that="pleasure_shift below 0 and arousal_shift below 0
                       and dominance_shift below 0 and downcast == 0"/>
        <consider input="strength"/>
      </option>
      <option id="sad" source="design choice">
        <note>The octants have no word for grief, which lies between anxious and bored.</note>
        <require that="downcast == 1"/>
        <consider input="strength"/>
      </option>
    </choice>
  </model>

  <override trait="feeling_base.mood" formula="pad.pleasure_shift" source="design choice"/>
</mien>
