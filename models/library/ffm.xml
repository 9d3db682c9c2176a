<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The five-factor model of personality. Every other personality model in the library is built on
    these thirty facets. All run from -1 to 1, and 0 is an average person. Set a factor to move its
    six facets together, or a facet to make an exception.

    The facet names are those of the public-domain IPIP-NEO (Johnson 2014, Journal of Research in
    Personality 51), which scores a factor as the plain mean of its facets. Pole labels and notes
    are design choices.
  </note>

  <model id="ffm" aspect="personality" name="Five factors">
    <trait id="openness" name="Openness" low="Conventional" high="Open">
      <note>Appetite for new ideas, sights and ways of doing things.</note>
      <link to="imagination" source="IPIP-NEO scoring"/>
      <link to="artistic_interests" source="IPIP-NEO scoring"/>
      <link to="emotionality" source="IPIP-NEO scoring"/>
      <link to="adventurousness" source="IPIP-NEO scoring"/>
      <link to="intellect" source="IPIP-NEO scoring"/>
      <link to="liberalism" source="IPIP-NEO scoring"/>
    </trait>
    <trait id="imagination" name="Imagination" low="Literal" high="Fanciful">
      <note>How much of life goes on in daydreams.</note>
    </trait>
    <trait id="artistic_interests" name="Artistic interests" low="Unmoved by art"
           high="Moved by beauty">
      <note>How much art, music and scenery matter.</note>
    </trait>
    <trait id="emotionality" name="Emotionality" low="Detached" high="In touch with feelings">
      <note>How closely they attend to what they feel.</note>
    </trait>
    <trait id="adventurousness" name="Adventurousness" low="Set in their ways" high="Adventurous">
      <note>Whether they pick the untried over the familiar.</note>
    </trait>
    <trait id="intellect" name="Intellect" low="Practical" high="Fond of ideas">
      <note>Pleasure in puzzles and theories; not a measure of intelligence.</note>
    </trait>
    <trait id="liberalism" name="Liberalism" low="Traditional" high="Questioning">
      <note>Readiness to doubt custom and authority.</note>
    </trait>

    <trait id="conscientiousness" name="Conscientiousness" low="Careless" high="Conscientious">
      <note>How far plans and duties govern what they do.</note>
      <link to="self_efficacy" source="IPIP-NEO scoring"/>
      <link to="orderliness" source="IPIP-NEO scoring"/>
      <link to="dutifulness" source="IPIP-NEO scoring"/>
      <link to="achievement_striving" source="IPIP-NEO scoring"/>
      <link to="self_discipline" source="IPIP-NEO scoring"/>
      <link to="cautiousness" source="IPIP-NEO scoring"/>
    </trait>
    <trait id="self_efficacy" name="Self-efficacy" low="Self-doubting" high="Capable">
      <note>Belief that they can do what they set out to.</note>
    </trait>
    <trait id="orderliness" name="Orderliness" low="Messy" high="Tidy">
      <note>Liking for lists, schedules and things in their place.</note>
    </trait>
    <trait id="dutifulness" name="Dutifulness" low="Unreliable" high="Dutiful">
      <note>How binding they find a promise or a rule.</note>
    </trait>
    <trait id="achievement_striving" name="Achievement-striving" low="Unambitious" high="Driven">
      <note>How hard they work to excel.</note>
    </trait>
    <trait id="self_discipline" name="Self-discipline" low="Easily sidetracked" high="Persistent">
      <note>Whether a dull task gets finished.</note>
    </trait>
    <trait id="cautiousness" name="Cautiousness" low="Rash" high="Careful">
      <note>How long they think before they act.</note>
    </trait>

    <trait id="extraversion" name="Extraversion" low="Introverted" high="Extraverted">
      <note>How much they seek company, action and attention.</note>
      <link to="friendliness" source="IPIP-NEO scoring"/>
      <link to="gregariousness" source="IPIP-NEO scoring"/>
      <link to="assertiveness" source="IPIP-NEO scoring"/>
      <link to="activity_level" source="IPIP-NEO scoring"/>
      <link to="excitement_seeking" source="IPIP-NEO scoring"/>
      <link to="cheerfulness" source="IPIP-NEO scoring"/>
    </trait>
    <trait id="friendliness" name="Friendliness" low="Distant" high="Warm">
      <note>How quickly they take to people.</note>
    </trait>
    <trait id="gregariousness" name="Gregariousness" low="Solitary" high="Gregarious">
      <note>Liking for crowds and parties.</note>
    </trait>
    <trait id="assertiveness" name="Assertiveness" low="Retiring" high="Commanding">
      <note>Readiness to speak up and take charge.</note>
    </trait>
    <trait id="activity_level" name="Activity level" low="Leisurely" high="Busy">
      <note>The pace at which they live.</note>
    </trait>
    <trait id="excitement_seeking" name="Excitement-seeking" low="Quiet-loving"
           high="Thrill-seeking">
      <note>Need for noise, speed and risk.</note>
    </trait>
    <trait id="cheerfulness" name="Cheerfulness" low="Sober" high="Cheerful">
      <note>How readily high spirits come.</note>
    </trait>

    <trait id="agreeableness" name="Agreeableness" low="Antagonistic" high="Agreeable">
      <note>How much weight other people's interests get.</note>
      <link to="trust" source="IPIP-NEO scoring"/>
      <link to="morality" source="IPIP-NEO scoring"/>
      <link to="altruism" source="IPIP-NEO scoring"/>
      <link to="cooperation" source="IPIP-NEO scoring"/>
      <link to="modesty" source="IPIP-NEO scoring"/>
      <link to="sympathy" source="IPIP-NEO scoring"/>
    </trait>
    <trait id="trust" name="Trust" low="Suspicious" high="Trusting">
      <note>Whether they assume that others mean well.</note>
    </trait>
    <trait id="morality" name="Morality" low="Scheming" high="Straightforward">
      <note>Unwillingness to deceive or manipulate.</note>
    </trait>
    <trait id="altruism" name="Altruism" low="Self-serving" high="Generous">
      <note>Pleasure in helping.</note>
    </trait>
    <trait id="cooperation" name="Cooperation" low="Combative" high="Accommodating">
      <note>Readiness to give way and avoid a quarrel.</note>
    </trait>
    <trait id="modesty" name="Modesty" low="Boastful" high="Modest">
      <note>Reluctance to claim to be better than others.</note>
    </trait>
    <trait id="sympathy" name="Sympathy" low="Hard-hearted" high="Tender-hearted">
      <note>How much the troubles of others touch them.</note>
    </trait>

    <trait id="neuroticism" name="Neuroticism" low="Stable" high="Neurotic">
      <note>How easily they are upset, and for how long.</note>
      <link to="anxiety" source="IPIP-NEO scoring"/>
      <link to="anger" source="IPIP-NEO scoring"/>
      <link to="depression" source="IPIP-NEO scoring"/>
      <link to="self_consciousness" source="IPIP-NEO scoring"/>
      <link to="immoderation" source="IPIP-NEO scoring"/>
      <link to="vulnerability" source="IPIP-NEO scoring"/>
    </trait>
    <trait id="anxiety" name="Anxiety" low="Unworried" high="Anxious">
      <note>A lasting tendency to expect danger.</note>
    </trait>
    <trait id="anger" name="Anger" low="Even-tempered" high="Hot-tempered">
      <note>A lasting tendency to take offence; not the anger of the moment.</note>
    </trait>
    <trait id="depression" name="Depression" low="Buoyant" high="Easily discouraged">
      <note>A lasting tendency to low spirits; not a diagnosis.</note>
    </trait>
    <trait id="self_consciousness" name="Self-consciousness" low="Unabashed"
           high="Easily embarrassed">
      <note>Fear of looking foolish.</note>
    </trait>
    <trait id="immoderation" name="Immoderation" low="Restrained" high="Self-indulgent">
      <note>How hard a craving is to resist.</note>
    </trait>
    <trait id="vulnerability" name="Vulnerability" low="Steady under stress"
           high="Easily overwhelmed">
      <note>How soon pressure becomes too much.</note>
    </trait>
  </model>
</mien>
