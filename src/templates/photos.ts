import { graphql } from 'gatsby';

/** Every template's query: the page's photos, from the image pipeline. */
export const photosFragment = graphql`
  fragment Photos on Query {
    photos: allFile(filter: { relativePath: { in: $photoFiles } }) {
      nodes {
        relativePath
        childImageSharp {
          gatsbyImageData(
            layout: CONSTRAINED
            width: 1600
            outputPixelDensities: [0.3, 0.45, 0.7, 1]
            formats: [AUTO, WEBP, AVIF]
            placeholder: NONE
          )
        }
      }
    }
  }
`;
